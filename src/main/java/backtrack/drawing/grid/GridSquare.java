package backtrack.drawing.grid;

import backtrack.drawing.Colour;

/**
 * How one cell of a grid looks with nothing on it.
 *
 * @param patch neighbours in different patches have a thick border between them
 * @param name written in the corner of the first square of its patch, or nothing
 */
public record GridSquare(Colour fill, int patch, String name) {
    /** A hole in the grid. */
    public static final GridSquare GAP = new GridSquare(Colour.NONE, -1, "");
}
