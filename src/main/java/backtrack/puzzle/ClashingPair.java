package backtrack.puzzle;

/** Two pieces on a board that break a rule between them. */
public record ClashingPair(Cell one, Cell other, PlacementConflict.Rule rule) {}
