/** One cell with its editor and its results, for the notebook and for a presentation alike. */
package backtrack.ui.cell;
