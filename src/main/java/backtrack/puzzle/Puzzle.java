package backtrack.puzzle;

import java.util.Comparator;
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

    /**
     * Every piece that forbids this one on a cell, whatever is there now, in the order of the
     * rules.
     */
    default List<Conflict> conflicts(Board board, Cell cell, int piece) {
        return board.filled().stream()
                .filter(other -> board.at(other) == piece && !other.equals(cell))
                .flatMap(
                        other ->
                                ruleBetween(cell, other)
                                        .map(rule -> new Conflict(rule, other))
                                        .stream())
                .sorted(Comparator.comparing(Conflict::rule))
                .toList();
    }

    /** Whether a board is full, keeps the givens and breaks no rule. */
    default boolean isSolvedBy(Board board) {
        List<Cell> filled = board.filled();
        return filled.size() == pieces()
                && givens().filled().stream().allMatch(cell -> board.at(cell) == givens().at(cell))
                && filled.stream()
                        .allMatch(cell -> conflicts(board, cell, board.at(cell)).isEmpty());
    }
}
