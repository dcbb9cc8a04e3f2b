package backtrack.puzzle;

import backtrack.puzzle.Conflict.Rule;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Each row, column and box holds every digit once. */
public record Sudoku(Board givens) implements Puzzle {
    /** The sizes that a grid can have. */
    public static final List<Integer> SIZES = List.of(4, 6, 9, 16, 25);

    /** Checks the size and the digits. The givens may clash. */
    public Sudoku {
        int size = givens.size();
        if (!SIZES.contains(size)) {
            throw new IllegalArgumentException("a Sudoku has 4, 6, 9, 16 or 25 rows, not " + size);
        }
        if (Arrays.stream(givens.values()).anyMatch(digit -> digit < 0 || digit > size)) {
            throw new IllegalArgumentException(
                    "this Sudoku's digits run from 1 to " + size + ", with 0 for an empty cell");
        }
    }

    /** A grid of up to 9×9 from its cells in reading order, with a dot or 0 for an empty one. */
    public static Sudoku of(String cells) {
        return new Sudoku(Board.of(cells.chars().map(it -> it == '.' ? 0 : it - '0').toArray()));
    }

    /** How many rows a box has. */
    public int boxHeight() {
        return (int) Math.sqrt(size());
    }

    /** How many columns a box has. */
    public int boxWidth() {
        return size() / boxHeight();
    }

    /** The number of a cell's box, in reading order from 0. */
    public int box(Cell cell) {
        return cell.row() / boxHeight() * boxHeight() + cell.column() / boxWidth();
    }

    @Override
    public String name() {
        return "sudoku";
    }

    @Override
    public int size() {
        return givens.size();
    }

    @Override
    public int pieces() {
        return size() * size();
    }

    @Override
    public Optional<Rule> ruleBetween(Cell one, Cell other) {
        if (one.row() == other.row()) {
            return Optional.of(Rule.ROW);
        } else if (one.column() == other.column()) {
            return Optional.of(Rule.COLUMN);
        }
        return box(one) == box(other) ? Optional.of(Rule.BOX) : Optional.empty();
    }
}
