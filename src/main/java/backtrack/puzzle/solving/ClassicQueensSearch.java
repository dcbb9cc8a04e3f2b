package backtrack.puzzle.solving;

import backtrack.puzzle.Board;
import backtrack.puzzle.Queens;

/**
 * Classic N-Queens row by row, with the attacked columns as the bits of three numbers. Going down a
 * row shifts one diagonal's bits left and the other's right. A placement costs a few operations,
 * and on a small board nothing cleverer pays for itself.
 */
final class ClassicQueensSearch {
    /** Past this size, the first solution in row order can be millions of placements away. */
    private static final int LARGEST = 20;

    private final int size;
    private final SolutionCounter progress;
    private final int[] queens;

    ClassicQueensSearch(int size, SolutionCounter progress) {
        this.size = size;
        this.progress = progress;
        queens = new int[size];
    }

    static boolean suits(Queens puzzle, Board start) {
        return puzzle.isClassic() && puzzle.size() <= LARGEST && start.equals(puzzle.givens());
    }

    void search() {
        fill(0, (1 << size) - 1, 0, 0);
    }

    private void fill(int row, int columns, int falling, int rising) {
        if (row == size) {
            progress.found(this::board);
            return;
        }
        int safe = columns & ~(falling | rising);
        for (; safe != 0 && !progress.isOver(); safe &= safe - 1) {
            int queen = Integer.lowestOneBit(safe);
            queens[row] = queen;
            progress.placed(1);
            fill(row + 1, columns ^ queen, (falling | queen) << 1, (rising | queen) >> 1);
        }
    }

    private Board board() {
        int[] values = new int[size * size];
        for (int row = 0; row < size; row++) {
            values[row * size + Integer.numberOfTrailingZeros(queens[row])] = Board.QUEEN;
        }
        return Board.of(values);
    }
}
