package backtrack.puzzle.solving;

import backtrack.puzzle.Board;
import backtrack.puzzle.Sudoku;
import backtrack.puzzle.Variant;

/**
 * Classic 9×9 Sudoku: apply the rules to a {@link BitSudokuGrid}, guess on a copy, and carry on
 * without that guess. A grid is so small that a copy costs less than undoing would.
 */
final class BitSudokuSearch {
    /**
     * A nearly empty grid can hide a contradiction that guessing is slow to find. After this many
     * guesses with no solution, the search that learns takes over.
     */
    private static final int MOST_GUESSES = 2000;

    private final Sudoku sudoku;
    private final SolutionCounter progress;
    private long guesses;

    BitSudokuSearch(Sudoku sudoku, SolutionCounter progress) {
        this.sudoku = sudoku;
        this.progress = progress;
    }

    static boolean suits(Sudoku puzzle) {
        return puzzle.variant() == Variant.CLASSIC && puzzle.size() == 9;
    }

    void search(Board start) {
        fill(new BitSudokuGrid(start));
        if (isLost() && !progress.isOver()) {
            new ClauseLearningSearch(ExactCover.of(sudoku), progress).search(start);
        }
    }

    private boolean isLost() {
        return guesses >= MOST_GUESSES && progress.solutions() == 0;
    }

    private void fill(BitSudokuGrid grid) {
        while (follow(grid)) {
            if (grid.emptyCells() == 0) {
                progress.found(grid::board);
                return;
            } else if (progress.isOver()) {
                return;
            }
            guesses++;
            int spot = grid.bestSpot();
            int digits = grid.digitsAt(spot);
            int digit = Integer.numberOfTrailingZeros(digits);
            BitSudokuGrid guess = new BitSudokuGrid(grid);
            guess.commit(digit, spot);
            fill(guess);
            if (progress.isOver() || isLost()) {
                return;
            }
            grid.ruleOut(digit, spot);
            if (Integer.bitCount(digits) == 2) {
                grid.commit(Integer.numberOfTrailingZeros(digits & (digits - 1)), spot);
            }
        }
    }

    private boolean follow(BitSudokuGrid grid) {
        int before = grid.emptyCells();
        boolean possible = grid.follow();
        progress.placed(before - grid.emptyCells());
        return possible;
    }
}
