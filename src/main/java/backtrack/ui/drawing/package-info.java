/** Paints drawings in the window. What they show is laid out in {@code backtrack.drawing}. */
package backtrack.ui.drawing;
