package backtrack.puzzle;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Puzzles to try a solver on. Each has exactly one solution, and a seed always gives the same. */
public final class Samples {
    /** The smallest Queens sample. */
    public static final int SMALLEST_QUEENS = 4;

    /** The largest Queens sample. */
    public static final int LARGEST_QUEENS = 10;

    /** The sizes of the Sudoku samples. */
    public static final List<Integer> SUDOKU_SIZES = List.of(4, 6, 9);

    private Samples() {}

    /** A Queens board whose regions are connected. */
    public static Queens queens(int size, long seed) {
        if (size < SMALLEST_QUEENS || size > LARGEST_QUEENS) {
            throw new IllegalArgumentException(
                    "Queens samples with regions have 4 to 10 rows, not " + size);
        }
        return Regions.withOneSolution(size, new Random(seed));
    }

    /** A Sudoku with about a third of its cells given. */
    public static Sudoku sudoku(int size, long seed) {
        if (!SUDOKU_SIZES.contains(size)) {
            throw new IllegalArgumentException("Sudoku samples have 4, 6 or 9 rows, not " + size);
        }
        Random random = new Random(seed);
        Board board = Board.empty(size);
        List<Integer> digits = shuffled(size, random);
        List<Integer> columns = shuffled(size, random);
        for (int at = 0; at < size; at++) {
            board =
                    board.with(
                            new Cell(at, columns.get(at)), at < size - 2 ? digits.get(at) + 1 : 0);
        }
        board = Solver.FEWEST.solve(new Sudoku(board), 1).first().orElseThrow();
        int givens = size == 9 ? 32 : size * size / 3 - 1;
        for (int index : shuffled(size * size, random)) {
            Board dug = board.with(Cell.at(index, size), Board.EMPTY);
            if (dug.filled().size() >= givens && Solutions.of(new Sudoku(dug), 2).size() == 1) {
                board = dug;
            }
        }
        return new Sudoku(board);
    }

    /** The numbers from 0 up to {@code count}, in random order. */
    static List<Integer> shuffled(int count, Random random) {
        List<Integer> numbers = new ArrayList<>(IntStream.range(0, count).boxed().toList());
        Collections.shuffle(numbers, random);
        return numbers;
    }
}
