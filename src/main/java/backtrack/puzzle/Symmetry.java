package backtrack.puzzle;

import java.util.ArrayList;
import java.util.List;

/**
 * A change to a classic Sudoku's grid. A band is a row of boxes, and a stack is a column of them.
 * Those that {@link #all} lists keep every valid grid valid, and each undoes itself.
 */
public sealed interface Symmetry {
    /** Two digits change names. */
    record Relabel(int one, int other) implements Symmetry {}

    /** Two rows change places. */
    record SwapRows(int one, int other) implements Symmetry {}

    /** Two bands change places. */
    record SwapBands(int one, int other) implements Symmetry {}

    /** Two columns change places. */
    record SwapColumns(int one, int other) implements Symmetry {}

    /** Two stacks change places. */
    record SwapStacks(int one, int other) implements Symmetry {}

    /** Rows become columns. */
    record Transpose() implements Symmetry {}

    /** The symmetries of a grid of this size. Only square boxes survive transposing. */
    static List<Symmetry> all(int size) {
        int height = Layout.classic(size).boxHeight();
        int width = size / height;
        List<Symmetry> all = new ArrayList<>();
        for (int one = 0; one < size; one++) {
            for (int other = one + 1; other < size; other++) {
                all.add(new Relabel(one + 1, other + 1));
                if (one / height == other / height) {
                    all.add(new SwapRows(one, other));
                }
                if (other < size / height) {
                    all.add(new SwapBands(one, other));
                }
                if (one / width == other / width) {
                    all.add(new SwapColumns(one, other));
                }
                if (other < size / width) {
                    all.add(new SwapStacks(one, other));
                }
            }
        }
        if (height == width) {
            all.add(new Transpose());
        }
        return all;
    }

    /** Where the digit on a cell goes, in a grid of this size. */
    default Cell move(Cell cell, int size) {
        int height = Layout.classic(size).boxHeight();
        int row = cell.row();
        int column = cell.column();
        return switch (this) {
            case Relabel _ -> cell;
            case SwapRows(int one, int other) -> new Cell(swap(row, one, other, 1), column);
            case SwapBands(int one, int other) -> new Cell(swap(row, one, other, height), column);
            case SwapColumns(int one, int other) -> new Cell(row, swap(column, one, other, 1));
            case SwapStacks(int one, int other) ->
                    new Cell(row, swap(column, one, other, size / height));
            case Transpose() -> Cell.at(column * size + row, size);
        };
    }

    /** What a digit is called afterwards. */
    default int rename(int digit) {
        return this instanceof Relabel(int one, int other) ? swap(digit, one, other, 1) : digit;
    }

    /** The changed grid. It may have empty cells. */
    default Board apply(Board grid) {
        int size = grid.size();
        int[] changed = new int[size * size];
        grid.filled()
                .forEach(cell -> changed[move(cell, size).index(size)] = rename(grid.at(cell)));
        return Board.of(changed);
    }

    /** What to do, such as "Swap rows 0 and 2". */
    default String describe() {
        return switch (this) {
            case Relabel(int one, int other) -> "Swap the digits " + one + " and " + other;
            case SwapRows(int one, int other) -> "Swap rows " + one + " and " + other;
            case SwapBands(int one, int other) -> "Swap bands " + one + " and " + other;
            case SwapColumns(int one, int other) -> "Swap columns " + one + " and " + other;
            case SwapStacks(int one, int other) -> "Swap stacks " + one + " and " + other;
            case Transpose() -> "Turn the rows into columns";
        };
    }

    /** Where a number goes when two blocks of this length change places. */
    private static int swap(int at, int one, int other, int length) {
        int block = at / length;
        return (block == one ? other : block == other ? one : block) * length + at % length;
    }
}
