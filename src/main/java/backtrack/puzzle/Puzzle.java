package backtrack.puzzle;

import java.util.List;
import java.util.Optional;

/** A puzzle is its rules: which cells may not hold the same piece, and what is there at first. */
public sealed interface Puzzle permits Queens, Sudoku {
    /** {@code queens} or {@code sudoku}. */
    String name();

    /** The number of rows, which is also the number of columns. */
    int size();

    /** The board before the first move. */
    Board givens();

    /** How many pieces a solved board holds. */
    int pieces();

    /** The rule that forbids two different cells to hold the same piece, if one does. */
    Optional<Conflict.Rule> ruleBetween(Cell one, Cell other);

    /** Why a piece may not go on a cell, whatever is on that cell now. */
    default Optional<Conflict> conflict(Board board, Cell cell, int piece) {
        Conflict plainest = null;
        for (Cell other : board.filled()) {
            if (board.at(other) == piece && !other.equals(cell)) {
                Conflict.Rule rule = ruleBetween(cell, other).orElse(null);
                if (rule != null && (plainest == null || rule.compareTo(plainest.rule()) < 0)) {
                    plainest = new Conflict(rule, other);
                }
            }
        }
        return Optional.ofNullable(plainest);
    }

    /** Whether a board is full, keeps the givens and breaks no rule. */
    default boolean isSolvedBy(Board board) {
        List<Cell> filled = board.filled();
        return filled.size() == pieces()
                && givens().filled().stream().allMatch(cell -> board.at(cell) == givens().at(cell))
                && filled.stream()
                        .allMatch(cell -> conflict(board, cell, board.at(cell)).isEmpty());
    }
}
