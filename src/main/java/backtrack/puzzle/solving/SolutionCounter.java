package backtrack.puzzle.solving;

import backtrack.puzzle.Board;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;

/** What one search has found and spent so far, and whether it should go on. */
final class SolutionCounter {
    private final long limit;
    private final int keep;
    private final long budget;
    private final List<Board> boards = new ArrayList<>();

    private long solutions;
    private long placements;
    private boolean ranOut;

    /** Counts up to {@code limit} solutions, keeps the first few, and allows so many placements. */
    SolutionCounter(long limit, int keep, long budget) {
        this.limit = limit;
        this.keep = keep;
        this.budget = budget;
    }

    /** A search asks this before each guess, so only one with work left can run out. */
    boolean isOver() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("the search was interrupted");
        } else if (solutions >= limit) {
            return true;
        } else if (placements >= budget) {
            ranOut = true;
        }
        return ranOut;
    }

    void placed(int pieces) {
        placements += pieces;
    }

    /** Counts a solution, whose board is made only if it is kept. */
    void found(Supplier<Board> board) {
        if (solutions++ < keep) {
            boards.add(board.get());
        }
    }

    List<Board> boards() {
        return List.copyOf(boards);
    }

    Optional<Board> first() {
        return boards.isEmpty() ? Optional.empty() : Optional.of(boards.getFirst());
    }

    long solutions() {
        return solutions;
    }

    long placements() {
        return placements;
    }

    boolean ranOut() {
        return ranOut;
    }
}
