package backtrack.puzzle.solving;

import backtrack.puzzle.Board;
import backtrack.puzzle.Puzzle;
import backtrack.puzzle.Queens;
import backtrack.puzzle.Sudoku;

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
        SolutionCounter progress = new SolutionCounter(limit, 1, Long.MAX_VALUE);
        search(puzzle, puzzle.givens(), progress);
        return new Result(progress.first(), progress.solutions(), progress.placements());
    }

    void search(Puzzle puzzle, Board start, SolutionCounter progress) {
        if (progress.isOver()) {
            return;
        }
        if (this == FAST) {
            searchFast(puzzle, start, progress);
        } else {
            ExactCover cover = ExactCover.of(puzzle);
            int slots = this == FEWEST && puzzle instanceof Queens ? cover.required : cover.pieces;
            new PlainBacktracker(cover, slots, this == FEWEST, progress).search(start);
        }
    }

    /** The common small boards have searches of their own, which fit a board in a few words. */
    private static void searchFast(Puzzle puzzle, Board start, SolutionCounter progress) {
        if (puzzle instanceof Queens queens && ClassicQueensSearch.suits(queens, start)) {
            new ClassicQueensSearch(queens.size(), progress).search();
        } else if (puzzle instanceof Queens queens && RegionQueensSearch.suits(queens)) {
            new RegionQueensSearch(queens, progress).search(start);
        } else if (puzzle instanceof Sudoku sudoku && BitSudokuSearch.suits(sudoku)) {
            new BitSudokuSearch(sudoku, progress).search(start);
        } else {
            new ClauseLearningSearch(ExactCover.of(puzzle), progress).search(start);
        }
    }

    /** The name on the command line, such as {@code fewest}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
