/**
 * The picture of a call tree. It lays out only what fits its room, so its cost does not grow with
 * the run.
 */
package backtrack.drawing.calls;
