/** The notebook's window: the list of lessons, the open lesson's page, and the visualiser. */
package backtrack.ui.notebook;
