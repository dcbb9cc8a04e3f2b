package backtrack.puzzle;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** What stands on each cell of a square board: {@link #EMPTY}, {@link #QUEEN} or a digit. */
public final class Board {
    /** The value of a cell with nothing on it. */
    public static final int EMPTY = 0;

    /** The value of a cell with a queen on it. */
    public static final int QUEEN = 1;

    private final int size;
    private final int[] values;

    private Board(int size, int[] values) {
        this.size = size;
        this.values = values;
    }

    /** A board with nothing on it. */
    public static Board empty(int size) {
        return new Board(size, new int[size * size]);
    }

    /** A board with these values, in reading order. */
    public static Board of(int... values) {
        int size = (int) Math.round(Math.sqrt(values.length));
        if (size * size != values.length) {
            throw new IllegalArgumentException(values.length + " cells do not make a square");
        }
        return new Board(size, values.clone());
    }

    /** A string for each row of a board of this size, with a letter for each cell. */
    public static List<String> letterRows(int size, Function<Cell, Character> letter) {
        List<String> rows = new ArrayList<>();
        for (int row = 0; row < size; row++) {
            StringBuilder text = new StringBuilder();
            for (int column = 0; column < size; column++) {
                text.append(letter.apply(new Cell(row, column)));
            }
            rows.add(text.toString());
        }
        return List.copyOf(rows);
    }

    /** The number of rows, which is also the number of columns. */
    public int size() {
        return size;
    }

    /** What stands on a cell. */
    public int at(Cell cell) {
        return values[cell.index(size)];
    }

    /** A board like this one, but for one cell. */
    public Board with(Cell cell, int value) {
        int[] changed = values.clone();
        changed[cell.index(size)] = value;
        return new Board(size, changed);
    }

    /** The cells that are not empty, in reading order. */
    public List<Cell> filled() {
        return IntStream.range(0, values.length)
                .filter(index -> values[index] != EMPTY)
                .mapToObj(index -> Cell.at(index, size))
                .toList();
    }

    /** A copy of the values, in reading order. */
    public int[] values() {
        return values.clone();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Board board && Arrays.equals(values, board.values);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(values);
    }

    @Override
    public String toString() {
        return Arrays.toString(values);
    }
}
