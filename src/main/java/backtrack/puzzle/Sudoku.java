package backtrack.puzzle;

import backtrack.puzzle.PlacementConflict.Rule;

import java.util.List;
import java.util.Optional;

/** Each unit of a layout holds every digit once. */
public record Sudoku(Layout layout, Board givens) implements Puzzle {
    /** The numbers of symbols that a grid can have. */
    public static final List<Integer> SIZES = List.of(4, 6, 9, 16, 25);

    /** Checks that the givens fit the layout. They may clash. */
    public Sudoku {
        int size = givens.size();
        if (size != layout.size()) {
            throw new IllegalArgumentException(
                    "a " + layout + " Sudoku has " + layout.size() + " rows, not " + size);
        }
        int[] digits = givens.values();
        for (int index = 0; index < digits.length; index++) {
            if (digits[index] < 0 || digits[index] > layout.symbols()) {
                throw new IllegalArgumentException(
                        "this Sudoku's digits run from 1 to "
                                + layout.symbols()
                                + ", with 0 for an empty cell");
            } else if (size > layout.symbols()
                    && digits[index] != Board.EMPTY
                    && !layout.has(Cell.at(index, size))) {
                throw new IllegalArgumentException(
                        Cell.at(index, size) + " holds a digit, but is outside every grid");
            }
        }
    }

    /** A classic Sudoku. */
    public Sudoku(Board givens) {
        this(Layout.classic(givens.size()), givens);
    }

    /** A grid of up to 9×9 from its cells in reading order, with a dot or 0 for an empty one. */
    public static Sudoku of(String cells) {
        return new Sudoku(Board.of(cells.chars().map(it -> it == '.' ? 0 : it - '0').toArray()));
    }

    /** The largest digit. */
    public int symbols() {
        return layout.symbols();
    }

    /** How many rows a regular box has. */
    public int boxHeight() {
        return layout.boxHeight();
    }

    /** How many columns a regular box has. */
    public int boxWidth() {
        return symbols() / boxHeight();
    }

    /** The number of a cell's box, in reading order from 0, or -1 for a gap. */
    public int box(Cell cell) {
        return layout.box(cell);
    }

    @Override
    public String name() {
        return "sudoku";
    }

    @Override
    public Variant variant() {
        return layout.variant();
    }

    @Override
    public int size() {
        return givens.size();
    }

    @Override
    public int pieces() {
        return layout.cells().size();
    }

    @Override
    public List<Unit> units() {
        return layout.units();
    }

    @Override
    public boolean has(Cell cell) {
        return layout.has(cell);
    }

    @Override
    public Optional<Rule> ruleBetween(Cell one, Cell other) {
        return layout.unitBetween(one, other).map(Unit::rule);
    }
}
