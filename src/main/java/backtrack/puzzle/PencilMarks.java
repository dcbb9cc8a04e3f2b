package backtrack.puzzle;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What a player has jotted on each cell: pencilled digits in Sudoku, and in Queens a cross, which
 * is kept as a note of {@link Board#QUEEN}.
 */
public final class PencilMarks {
    private final int size;

    /** For each cell in reading order, a bit for each piece. */
    private final int[] bits;

    private PencilMarks(int size, int[] bits) {
        this.size = size;
        this.bits = bits;
    }

    /** No notes, on a board with this many rows. */
    public static PencilMarks none(int size) {
        return new PencilMarks(size, new int[size * size]);
    }

    /** The notes on a cell, smallest first. */
    public List<Integer> at(Cell cell) {
        return bits[cell.index(size)] == 0
                ? List.of()
                : IntStream.range(1, Integer.SIZE).filter(it -> has(cell, it)).boxed().toList();
    }

    /** Whether a cell has a note of this piece. */
    public boolean has(Cell cell, int piece) {
        return (bits[cell.index(size)] & 1 << piece) != 0;
    }

    /** The cells that have any note, in reading order. */
    public List<Cell> cells() {
        return IntStream.range(0, bits.length)
                .filter(index -> bits[index] != 0)
                .mapToObj(index -> Cell.at(index, size))
                .toList();
    }

    /** These notes, with one of them written or rubbed out. */
    public PencilMarks with(Cell cell, int piece, boolean noted) {
        int old = bits[cell.index(size)];
        return replacing(cell, noted ? old | 1 << piece : old & ~(1 << piece));
    }

    /** These notes, with all of a cell's replaced. */
    public PencilMarks with(Cell cell, List<Integer> pieces) {
        return replacing(cell, pieces.stream().reduce(0, (all, piece) -> all | 1 << piece));
    }

    private PencilMarks replacing(Cell cell, int next) {
        if (bits[cell.index(size)] == next) {
            return this;
        }
        int[] changed = bits.clone();
        changed[cell.index(size)] = next;
        return new PencilMarks(size, changed);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof PencilMarks notes && Arrays.equals(bits, notes.bits);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(bits);
    }

    @Override
    public String toString() {
        return cells().stream().map(cell -> cell + ": " + at(cell)).toList().toString();
    }
}
