package backtrack.api;

import backtrack.kernel.protocol.BoardData;
import backtrack.kernel.worker.CellDisplay;
import backtrack.puzzle.Board;
import backtrack.puzzle.Puzzle;
import backtrack.puzzle.Queens;
import backtrack.puzzle.Samples;

import javafx.scene.Node;

import java.util.Arrays;
import java.util.List;

/** Shows boards and nodes, and hands out sample puzzles as plain arrays. No solver needs it. */
public final class Kit {
    private Kit() {}

    /**
     * Draws a square array under the cell: a Sudoku of numbers or characters, a board of queens
     * marked {@code 'Q'}, {@code 1} or {@code true}, or regions with one letter a cell.
     */
    public static void show(Object[] rows) {
        CellDisplay.show(picture(rows));
    }

    /** Draws regions with queens on them: one in each row for which the list has a column. */
    public static void show(Object[] regions, List<Integer> columns) {
        CellDisplay.show(picture(regions).withQueens(columns));
    }

    /** Draws a classic board with a queen in each row for which the list has a column. */
    public static void show(int size, List<Integer> columns) {
        CellDisplay.show(BoardData.of(Queens.classic(size), Board.empty(size)).withQueens(columns));
    }

    /** Draws one of the kit's puzzles, of any variant, with a position or a solution on it. */
    public static void show(Puzzle puzzle, Board board) {
        if (board.size() != puzzle.size()) {
            throw new IllegalArgumentException(
                    "the board has " + board.size() + " rows, and the puzzle has " + puzzle.size());
        }
        CellDisplay.show(BoardData.of(puzzle, board));
    }

    /** Draws one of the kit's puzzles before the first move. */
    public static void show(Puzzle puzzle) {
        show(puzzle, puzzle.givens());
    }

    /** Shows a JavaFX node in a window, in place of the one shown before. */
    public static void show(Node node) {
        CellDisplay.show(node);
    }

    /** The regions of a Queens board of size 4 to 18 with one solution, a string for each row. */
    public static String[] sampleQueens(int size, long seed) {
        return Samples.queens(size, seed).regions().toArray(String[]::new);
    }

    /** An easy Sudoku of size 4, 6, 9 or 16 with one solution, and 0 in its empty cells. */
    public static int[][] sampleSudoku(int size, long seed) {
        int[] cells = Samples.sudoku(size, seed).givens().values();
        int[][] grid = new int[size][];
        Arrays.setAll(grid, row -> Arrays.copyOfRange(cells, row * size, (row + 1) * size));
        return grid;
    }

    private static BoardData picture(Object[] rows) {
        return BoardData.read(rows)
                .orElseThrow(
                        () ->
                                new IllegalArgumentException(
                                        "show draws a square of 4 to 32 rows that holds a Sudoku,"
                                            + " queens, or as many region letters as it has rows"));
    }
}
