package backtrack.puzzle.generating;

import backtrack.puzzle.Board;
import backtrack.puzzle.Difficulty;
import backtrack.puzzle.Layout;
import backtrack.puzzle.Sudoku;
import backtrack.puzzle.reasoning.GuessingSearch;
import backtrack.puzzle.reasoning.SudokuReasoning;
import backtrack.puzzle.reasoning.UnitIntersections;
import backtrack.puzzle.solving.SeededRandom;

import java.util.Optional;

/**
 * Makes a Sudoku: fills a grid at random, then takes digits out for as long as reasoning can put
 * them back. That proves the solution unique without a search, so even 16×16 takes bounded time.
 */
public final class SudokuGenerator {
    /** The most guesses that the proof of an expert puzzle may take. */
    private static final int GUESSES = 12;

    /** How often it tries to fill the grid. Some jigsaws cannot be filled. */
    private static final int STARTS = 1000;

    /** How often one attempt digs again. */
    private static final int ROUNDS = 20;

    private final Layout layout;
    private final UnitIntersections intersections;
    private final SeededRandom random;

    public SudokuGenerator(Layout layout, SeededRandom random) {
        this.layout = layout;
        this.random = random;
        intersections = new UnitIntersections(layout);
    }

    /** A puzzle that is no harder than a ceiling. */
    public Sudoku upTo(Difficulty ceiling) {
        return new Sudoku(layout, Board.of(dig(fill(), ceiling)));
    }

    /**
     * A puzzle of exactly one difficulty, if this attempt finds one. Hard puzzles lie close
     * together, so it keeps the hardest so far, puts a few digits back, and digs again.
     */
    public Optional<Sudoku> attempt(Difficulty target) {
        int[] solution = fill();
        int[] best = dig(solution.clone(), target);
        Difficulty reached = measure(best);
        for (int round = 0; round < ROUNDS && reached != target; round++) {
            int[] digits = best.clone();
            for (int refill = 0; refill < 4; refill++) {
                int cell = random.below(digits.length);
                digits[cell] = solution[cell];
                digits[partner(cell)] = solution[partner(cell)];
            }
            Difficulty level = measure(dig(digits, target));
            if (level.compareTo(reached) >= 0) {
                best = digits;
                reached = level;
            }
        }
        return reached == target
                ? Optional.of(new Sudoku(layout, Board.of(best)))
                : Optional.empty();
    }

    private Difficulty measure(int[] digits) {
        return new SudokuReasoning(intersections, digits).measure();
    }

    /** An unlucky start can take ages to undo, so it starts afresh instead. */
    private int[] fill() {
        SudokuReasoning empty =
                new SudokuReasoning(intersections, new int[layout.size() * layout.size()]);
        for (int starts = 0; starts < STARTS; starts++) {
            Optional<Board> full = GuessingSearch.any(empty, 2 * layout.cells().size(), random);
            if (full.isPresent()) {
                return full.get().values();
            }
        }
        throw new IllegalArgumentException(
                "no way to fill these boxes turned up: try other shapes");
    }

    /**
     * Givens face each other across the centre, as in a newspaper. A small grid would then hardly
     * ever be hard, so there a cell is its own partner.
     */
    private int partner(int cell) {
        return layout.symbols() < 9 ? cell : layout.size() * layout.size() - 1 - cell;
    }

    /** Empties what it can of the digits, in place. */
    private int[] dig(int[] digits, Difficulty ceiling) {
        for (int cell : random.shuffled(digits.length)) {
            int partner = partner(cell);
            if (cell <= partner && digits[cell] != Board.EMPTY) {
                int digit = digits[cell];
                int partnerDigit = digits[partner];
                digits[cell] = Board.EMPTY;
                digits[partner] = Board.EMPTY;
                if (!comeBack(digits, cell, partner, ceiling)) {
                    digits[cell] = digit;
                    digits[partner] = partnerDigit;
                }
            }
        }
        return digits;
    }

    /** With both back, it is the puzzle from before, which is known to be good. */
    private boolean comeBack(int[] digits, int one, int other, Difficulty ceiling) {
        SudokuReasoning marks = new SudokuReasoning(intersections, digits);
        return marks.reaches(() -> marks.isFilled(one) && marks.isFilled(other), ceiling)
                || (ceiling == Difficulty.EXPERT && GuessingSearch.provesUnique(marks, GUESSES));
    }
}
