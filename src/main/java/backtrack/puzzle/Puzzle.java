package backtrack.puzzle;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A puzzle is its rules: which cells may not hold the same piece, and what is there at first. */
public sealed interface Puzzle permits Queens, Sudoku {
    /** {@code queens} or {@code sudoku}. */
    String name();

    /** The name of its rules. */
    Variant variant();

    /** The number of rows, which is also the number of columns. */
    int size();

    /** The board before the first move. */
    Board givens();

    /** How many pieces a solved board holds. */
    int pieces();

    /** The groups of cells that hold each piece exactly once, in the order of the rules. */
    List<Unit> units();

    /** Whether a square of the board is part of the puzzle, and not a gap between its grids. */
    boolean has(Cell cell);

    /** The rule that forbids two different cells to hold the same piece, if one does. */
    Optional<PlacementConflict.Rule> ruleBetween(Cell one, Cell other);

    /**
     * Every piece that forbids this one on a cell, whatever is there now, in the order of the
     * rules.
     */
    default List<PlacementConflict> conflicts(Board board, Cell cell, int piece) {
        return board.filled().stream()
                .filter(other -> board.at(other) == piece && !other.equals(cell))
                .flatMap(
                        other ->
                                ruleBetween(cell, other)
                                        .map(rule -> new PlacementConflict(rule, other))
                                        .stream())
                .sorted(Comparator.comparing(PlacementConflict::rule))
                .toList();
    }

    /** Every pair of pieces on a board that breaks a rule, in reading order. */
    default List<ClashingPair> clashes(Board board) {
        List<Cell> filled = board.filled();
        List<ClashingPair> clashes = new ArrayList<>();
        for (int at = 0; at < filled.size(); at++) {
            Cell one = filled.get(at);
            for (Cell other : filled.subList(at + 1, filled.size())) {
                if (board.at(one) == board.at(other)) {
                    ruleBetween(one, other)
                            .ifPresent(rule -> clashes.add(new ClashingPair(one, other, rule)));
                }
            }
        }
        return clashes;
    }

    /** Whether a board is full, keeps the givens and breaks no rule. */
    default boolean isSolvedBy(Board board) {
        List<Cell> filled = board.filled();
        return filled.size() == pieces()
                && givens().filled().stream().allMatch(cell -> board.at(cell) == givens().at(cell))
                && filled.stream().allMatch(this::has)
                && clashes(board).isEmpty();
    }
}
