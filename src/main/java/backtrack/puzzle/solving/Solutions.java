package backtrack.puzzle.solving;

import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.puzzle.Puzzle;
import backtrack.puzzle.Sudoku;

import java.util.List;

/**
 * A puzzle's solutions, as {@link Solver#FAST} finds them. If the thread is interrupted, each
 * method throws {@link java.util.concurrent.CancellationException}, so that part of an answer never
 * passes for the whole.
 */
public final class Solutions {
    /**
     * What a search with a budget found.
     *
     * @param ranOut whether the budget ended it, so that there may be solutions that it missed
     * @param placements how much of the budget it used; the last step may overdraw it a little
     */
    public record Found(List<Board> boards, boolean ranOut, long placements) {}

    private Solutions() {}

    /** At most {@code limit} solutions of a puzzle. */
    public static List<Board> of(Puzzle puzzle, int limit) {
        return of(puzzle, limit, Long.MAX_VALUE);
    }

    /** At most {@code limit} solutions, from those that this many placements reach. */
    public static List<Board> of(Puzzle puzzle, int limit, long placements) {
        return within(puzzle, limit, placements).boards();
    }

    /** Looks for {@code limit} solutions, and gives up after this many placements. */
    public static Found within(Puzzle puzzle, int limit, long placements) {
        return search(puzzle, puzzle.givens(), limit, placements);
    }

    /**
     * At most {@code limit} solutions that keep every piece of a position, and the givens.
     *
     * @throws IllegalArgumentException if the position is not one of this puzzle's board and pieces
     */
    public static List<Board> from(Puzzle puzzle, Board position, int limit) {
        if (position.size() != puzzle.size()) {
            throw new IllegalArgumentException(
                    "the puzzle has %s rows, and the position has %s"
                            .formatted(puzzle.size(), position.size()));
        }
        int[] givens = puzzle.givens().values();
        int[] start = position.values();
        int largest = puzzle instanceof Sudoku sudoku ? sudoku.symbols() : Board.QUEEN;
        for (int index = 0; index < start.length; index++) {
            Cell cell = Cell.at(index, puzzle.size());
            if (start[index] == Board.EMPTY) {
                start[index] = givens[index];
            } else if (start[index] < 0 || start[index] > largest || !puzzle.has(cell)) {
                throw new IllegalArgumentException(cell + " cannot hold " + start[index]);
            } else if (givens[index] != Board.EMPTY && givens[index] != start[index]) {
                return List.of();
            }
        }
        return search(puzzle, Board.of(start), limit, Long.MAX_VALUE).boards();
    }

    /** How many solutions a puzzle has, or {@code limit} if it has more. */
    public static long count(Puzzle puzzle, long limit) {
        return Solver.FAST.solve(puzzle, limit).solutions();
    }

    private static Found search(Puzzle puzzle, Board start, int limit, long placements) {
        SolutionCounter progress = new SolutionCounter(limit, limit, placements);
        Solver.FAST.search(puzzle, start, progress);
        return new Found(progress.boards(), progress.ranOut(), progress.placements());
    }
}
