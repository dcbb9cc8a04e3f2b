package backtrack.puzzle;

import java.util.Locale;
import java.util.Optional;

/**
 * The kit's ways to search. Each finds the same solutions, in an order of its own that is the same
 * on every run. Any number of threads may use one at once.
 */
public enum Solver {
    /** Top to bottom, left to right, smallest digit first, as the lessons teach it. */
    ROWS,
    /** The cell, or for Queens the unit, with the fewest choices next, as the lessons teach it. */
    FEWEST,
    /** The tuned engine. */
    FAST;

    /**
     * What a search found.
     *
     * @param first the solution that it reached first
     * @param solutions how many there are, or the limit if there are more
     * @param placements how many pieces it wrote, each after it passed the rules
     */
    public record Result(Optional<Board> first, long solutions, long placements) {}

    /**
     * Searches until it has {@code limit} solutions, or there are no more.
     *
     * @throws java.util.concurrent.CancellationException if the thread is interrupted, which it
     *     stays
     */
    public Result solve(Puzzle puzzle, long limit) {
        Tally tally = new Tally(limit, 1, Long.MAX_VALUE);
        search(puzzle, puzzle.givens(), tally);
        return new Result(tally.first(), tally.solutions(), tally.placements());
    }

    void search(Puzzle puzzle, Board start, Tally tally) {
        if (tally.isOver()) {
            return;
        }
        if (this == FAST) {
            searchFast(puzzle, start, tally);
        } else {
            Cover cover = Cover.of(puzzle);
            int slots = this == FEWEST && puzzle instanceof Queens ? cover.required : cover.pieces;
            new Backtracker(cover, slots, this == FEWEST, tally).search(start);
        }
    }

    /** The common small boards have searches of their own, which fit a board in a few words. */
    private static void searchFast(Puzzle puzzle, Board start, Tally tally) {
        if (puzzle instanceof Queens queens && DiagonalSearch.suits(queens, start)) {
            new DiagonalSearch(queens.size(), tally).search();
        } else if (puzzle instanceof Queens queens && RegionSearch.suits(queens)) {
            new RegionSearch(queens, tally).search(start);
        } else if (puzzle instanceof Sudoku sudoku && BandSearch.suits(sudoku)) {
            new BandSearch(sudoku, tally).search(start);
        } else {
            new LearningSearch(Cover.of(puzzle), tally).search(start);
        }
    }

    /** The name on the command line, such as {@code fewest}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
