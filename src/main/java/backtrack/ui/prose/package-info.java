/**
 * Draws a lesson's prose with plain JavaFX nodes. Cells and listings are left to the caller, who
 * knows how to edit and run them.
 */
package backtrack.ui.prose;
