package backtrack.puzzle;

/**
 * Classic 9×9 Sudoku: apply the rules to a {@link BandGrid}, guess on a copy, and carry on without
 * that guess. A grid is so small that a copy costs less than undoing would.
 */
final class BandSearch {
    /**
     * A nearly empty grid can hide a contradiction that guessing is slow to find. After this many
     * guesses with no solution, the search that learns takes over.
     */
    private static final int PATIENCE = 2000;

    private final Sudoku sudoku;
    private final Tally tally;
    private long guesses;

    BandSearch(Sudoku sudoku, Tally tally) {
        this.sudoku = sudoku;
        this.tally = tally;
    }

    static boolean suits(Sudoku puzzle) {
        return puzzle.variant() == Variant.CLASSIC && puzzle.size() == 9;
    }

    void search(Board start) {
        fill(new BandGrid(start));
        if (isLost() && !tally.isOver()) {
            new LearningSearch(Cover.of(sudoku), tally).search(start);
        }
    }

    private boolean isLost() {
        return guesses >= PATIENCE && tally.solutions() == 0;
    }

    private void fill(BandGrid grid) {
        while (follow(grid)) {
            if (grid.emptyCells() == 0) {
                tally.found(grid::board);
                return;
            } else if (tally.isOver()) {
                return;
            }
            guesses++;
            int spot = grid.bestSpot();
            int digits = grid.digitsAt(spot);
            int digit = Integer.numberOfTrailingZeros(digits);
            BandGrid guess = new BandGrid(grid);
            guess.commit(digit, spot);
            fill(guess);
            if (tally.isOver() || isLost()) {
                return;
            }
            grid.ruleOut(digit, spot);
            if (Integer.bitCount(digits) == 2) {
                grid.commit(Integer.numberOfTrailingZeros(digits & (digits - 1)), spot);
            }
        }
    }

    private boolean follow(BandGrid grid) {
        int before = grid.emptyCells();
        boolean possible = grid.follow();
        tally.placed(before - grid.emptyCells());
        return possible;
    }
}
