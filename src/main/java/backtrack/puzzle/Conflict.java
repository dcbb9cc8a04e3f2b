package backtrack.puzzle;

/** Why a piece may not go on a cell: the rule it would break, and the piece that is in the way. */
public record Conflict(Rule rule, Cell with) {
    /** The ways in which two cells can be tied together. */
    public enum Rule {
        ROW,
        COLUMN,
        REGION,
        TOUCHING,
        DIAGONAL,
        BOX
    }
}
