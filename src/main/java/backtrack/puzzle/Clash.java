package backtrack.puzzle;

/** Two pieces on a board that break a rule between them. */
public record Clash(Cell one, Cell other, Conflict.Rule rule) {}
