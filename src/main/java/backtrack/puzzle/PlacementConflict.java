package backtrack.puzzle;

import java.util.Locale;

/** Why a piece may not go on a cell: the rule it would break, and the piece that is in the way. */
public record PlacementConflict(Rule rule, Cell with) {
    /** The ways in which two cells can be tied together. */
    public enum Rule {
        /** They are in one row. */
        ROW,
        /** They are in one column. */
        COLUMN,
        /** They are in one coloured region of a Queens board. */
        REGION,
        /** They meet at a corner, in Queens with regions. */
        TOUCHING,
        /** They are on one diagonal, in classic Queens or a Sudoku with diagonals. */
        DIAGONAL,
        /** They are in one box of a Sudoku, or one shape of a jigsaw. */
        BOX;

        /** To follow "they": "share a row", or "touch". */
        public String phrase() {
            return this == TOUCHING ? "touch" : "share a " + name().toLowerCase(Locale.ROOT);
        }
    }
}
