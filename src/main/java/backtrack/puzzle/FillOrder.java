package backtrack.puzzle;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * The order in which a strategy fills the cells on its way to a solution, without the dead ends. It
 * is the strategy's undo stack at the moment that it succeeds.
 */
public final class FillOrder {
    /**
     * One cell being filled.
     *
     * @param candidates how many digits the rules allowed there at that moment
     */
    public record Step(Cell cell, int digit, int candidates) {}

    private FillOrder() {}

    /** Top to bottom, left to right. */
    public static List<Step> byRows(Sudoku puzzle, Board solution) {
        return of(puzzle, solution, false);
    }

    /** Always the cell with the fewest candidates, and the first in reading order on a tie. */
    public static List<Step> byFewest(Sudoku puzzle, Board solution) {
        return of(puzzle, solution, true);
    }

    private static List<Step> of(Sudoku puzzle, Board solution, boolean fewest) {
        if (!puzzle.isSolvedBy(solution)) {
            throw new IllegalArgumentException("that grid does not solve this Sudoku");
        }
        Peers peers = new Peers(puzzle);
        int size = puzzle.size();
        int[] board = puzzle.givens().values();
        ToIntFunction<Cell> candidates =
                cell ->
                        (int)
                                IntStream.rangeClosed(1, puzzle.symbols())
                                        .filter(it -> peers.allow(board, cell.index(size), it))
                                        .count();
        List<Cell> empty = new ArrayList<>(puzzle.layout().cells());
        empty.removeAll(puzzle.givens().filled());
        List<Step> steps = new ArrayList<>();
        while (!empty.isEmpty()) {
            Cell next =
                    fewest
                            ? empty.stream().min(Comparator.comparingInt(candidates)).orElseThrow()
                            : empty.getFirst();
            steps.add(new Step(next, solution.at(next), candidates.applyAsInt(next)));
            board[next.index(size)] = solution.at(next);
            empty.remove(next);
        }
        return steps;
    }
}
