package backtrack.puzzle;

import java.util.Optional;

/**
 * Makes a Sudoku: fills a grid at random, then takes digits out for as long as reasoning can put
 * them back. That proves the solution unique without a search, so even 16×16 takes bounded time.
 */
final class Digger {
    /** The most guesses that the proof of an expert puzzle may take. */
    private static final int GUESSES = 12;

    private final Layout layout;
    private final Crossings crossings;
    private final Dice dice;

    Digger(Layout layout, Dice dice) {
        this.layout = layout;
        this.dice = dice;
        crossings = new Crossings(layout);
    }

    /** A puzzle that is no harder than a ceiling, or none if the grid did not fill in time. */
    Optional<Sudoku> attempt(Difficulty ceiling) {
        int[] empty = new int[layout.size() * layout.size()];
        return Guesswork.any(new SudokuReasoning(crossings, empty), 2 * layout.cells().size(), dice)
                .map(full -> dig(full.values(), ceiling));
    }

    /** Digits go in pairs that face each other across the centre, as in a newspaper. */
    private Sudoku dig(int[] digits, Difficulty ceiling) {
        for (int cell : dice.shuffled((digits.length + 1) / 2)) {
            int opposite = digits.length - 1 - cell;
            int digit = digits[cell];
            int oppositeDigit = digits[opposite];
            digits[cell] = Board.EMPTY;
            digits[opposite] = Board.EMPTY;
            if (digit != Board.EMPTY && !comeBack(digits, cell, opposite, ceiling)) {
                digits[cell] = digit;
                digits[opposite] = oppositeDigit;
            }
        }
        return new Sudoku(layout, Board.of(digits));
    }

    /** With both back, it is the puzzle from before, which is known to be good. */
    private boolean comeBack(int[] digits, int one, int other, Difficulty ceiling) {
        SudokuReasoning marks = new SudokuReasoning(crossings, digits);
        return marks.reaches(() -> marks.isFilled(one) && marks.isFilled(other), ceiling)
                || (ceiling == Difficulty.EXPERT && Guesswork.provesUnique(marks, GUESSES));
    }
}
