package backtrack.puzzle;

import backtrack.puzzle.generating.QueensGenerator;
import backtrack.puzzle.generating.SudokuGenerator;
import backtrack.puzzle.solving.SeededRandom;

import java.util.Optional;
import java.util.function.Supplier;

/**
 * Makes puzzles with exactly one solution. The same arguments give the same puzzle on every
 * machine: all chance comes from the seed, and all budgets are counted in steps.
 */
public final class Generator {
    /** The smallest Queens board. */
    public static final int SMALLEST_QUEENS = 4;

    /** The largest Queens board. */
    public static final int LARGEST_QUEENS = 18;

    /** The most digits of a Sudoku. */
    public static final int LARGEST_SUDOKU = 16;

    /** How many attempts it makes. The rarest puzzle, a hard 6×6 Sudoku, takes some dozens. */
    private static final int ATTEMPTS = 2_000;

    /** The same at size 4, where what turns up at all does so at once. */
    private static final int TINY_ATTEMPTS = 100;

    private Generator() {}

    /**
     * A Queens board that is easy or medium.
     *
     * @throws IllegalArgumentException if the size is not 4 to 18
     */
    public static Queens queens(int size, long seed) {
        checkQueens(size);
        SeededRandom random = new SeededRandom(seed);
        return first(
                size,
                "Queens board of size " + size,
                () ->
                        new QueensGenerator(size, random, Difficulty.MEDIUM)
                                .attempt(Difficulty.EASY));
    }

    /**
     * A Queens board of exactly this difficulty.
     *
     * @throws IllegalArgumentException if the size is not 4 to 18, or too small to be that hard
     */
    public static Queens queens(int size, long seed, Difficulty difficulty) {
        checkQueens(size);
        SeededRandom random = new SeededRandom(seed);
        return first(
                size,
                difficulty + " Queens board of size " + size,
                () -> new QueensGenerator(size, random, difficulty).attempt(difficulty));
    }

    /**
     * A Sudoku that needs no trial.
     *
     * @throws IllegalArgumentException if the layout has over 16 digits, or cannot be filled
     */
    public static Sudoku sudoku(Layout layout, long seed) {
        return sudokuGenerator(layout, seed).upTo(Difficulty.HARD);
    }

    /**
     * A Sudoku of exactly this difficulty.
     *
     * @throws IllegalArgumentException if the layout has over 16 digits, cannot be filled, or is
     *     too small to be that hard
     */
    public static Sudoku sudoku(Layout layout, long seed, Difficulty difficulty) {
        SudokuGenerator sudokuGenerator = sudokuGenerator(layout, seed);
        return first(
                layout.symbols(),
                difficulty + " " + layout + " Sudoku",
                () -> sudokuGenerator.attempt(difficulty));
    }

    private static void checkQueens(int size) {
        if (size < SMALLEST_QUEENS || size > LARGEST_QUEENS) {
            throw new IllegalArgumentException(
                    "a generated Queens board has %s to %s rows, not %s"
                            .formatted(SMALLEST_QUEENS, LARGEST_QUEENS, size));
        }
    }

    private static SudokuGenerator sudokuGenerator(Layout layout, long seed) {
        if (layout.symbols() > LARGEST_SUDOKU) {
            throw new IllegalArgumentException(
                    "a generated Sudoku has 4, 6, 9 or 16 rows, not " + layout.symbols());
        }
        return new SudokuGenerator(layout, new SeededRandom(seed));
    }

    private static <P> P first(int size, String wanted, Supplier<Optional<P>> attempt) {
        int attempts = size == 4 ? TINY_ATTEMPTS : ATTEMPTS;
        for (int made = 0; made < attempts; made++) {
            Optional<P> puzzle = attempt.get();
            if (puzzle.isPresent()) {
                return puzzle.get();
            }
        }
        throw new IllegalArgumentException(
                "no %s turned up in %s attempts: try a larger size or an easier level"
                        .formatted(wanted, attempts));
    }
}
