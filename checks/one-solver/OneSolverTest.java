import org.junit.jupiter.api.Test;

import support.Boards;
import support.Example;
import support.Grids;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

class OneSolverTest {
    @Test
    void solvesASmallSudoku() {
        for (int seed = 0; seed < 6; seed++) solveSudoku(Grids.solvable(4, 6 + seed, seed));
    }

    @Test
    void solvesQueens() {
        for (int seed = 0; seed < 9; seed++) solveQueens(Boards.solvable(4 + seed / 3, seed), true);
    }

    @Test
    void leavesAHopelessBoardAsItWas() {
        for (int seed = 0; seed < 3; seed++) {
            int[][] grid = Grids.unsolvable(4, 10, seed);
            Example example = Example.of("solve(board, 4, full, loose), for Sudoku").on(grid);
            List<List<OneSolver.Cell>> full = sudokuUnits(4);
            example.expect(
                    false, example.run(() -> OneSolver.solve(grid, 4, full, new ArrayList<>())));
            example.expectUnchanged();
            solveQueens(Boards.unsolvable(5, seed), false);
        }
    }

    @Test
    void solvesALargeSudoku() {
        for (int seed = 0; seed < 2; seed++) solveSudoku(Grids.solvable(9, 32, seed));
    }

    @Test
    void obeysUnitsThatItHasNeverMet() {
        List<List<OneSolver.Cell>> full = sudokuUnits(4);
        List<List<OneSolver.Cell>> diagonals =
                List.of(
                        cells(4, (row, col) -> row.equals(col)),
                        cells(4, (row, col) -> row + col == 3));
        full.addAll(diagonals);
        int[][] grid = Grids.of(".... .... .... ...2");
        Example example =
                Example.of("solve(board, 4, full, loose), with both diagonals as units").on(grid);
        example.expect(true, example.run(() -> OneSolver.solve(grid, 4, full, new ArrayList<>())));
        example.expectSolution(grid);
        for (List<OneSolver.Cell> diagonal : diagonals) {
            List<Integer> digits = diagonal.stream().map(it -> grid[it.row()][it.col()]).toList();
            example.check(Set.copyOf(digits).size() == 4, "every digit on each diagonal", digits);
        }
    }

    /**
     * Not run as a search: the advice for a Sudoku assumes that each call tries one cell's digits.
     */
    private static void solveSudoku(int[][] grid) {
        List<List<OneSolver.Cell>> full = sudokuUnits(grid.length);
        Example example =
                Example.of("solve(board, %s, full, loose), for Sudoku", grid.length).on(grid);
        example.expect(
                true,
                example.run(() -> OneSolver.solve(grid, grid.length, full, new ArrayList<>())));
        example.expectSolution(grid);
    }

    private static void solveQueens(String[] regions, boolean solvable) {
        int size = regions.length;
        List<List<OneSolver.Cell>> full = units(size, (row, col) -> regions[row].charAt(col) - 'A');
        List<List<OneSolver.Cell>> loose = new ArrayList<>();
        for (OneSolver.Cell corner : cells(size - 1, (_, _) -> true)) {
            loose.add(
                    cells(2, (_, _) -> true).stream()
                            .map(
                                    it ->
                                            new OneSolver.Cell(
                                                    corner.row() + it.row(),
                                                    corner.col() + it.col()))
                            .toList());
        }
        int[][] board = new int[size][size];
        Example example = Example.of("solve(board, 1, full, loose), for Queens").on(regions);
        example.expect(solvable, example.search(() -> OneSolver.solve(board, 1, full, loose)));
        List<OneSolver.Cell> queens = cells(size, (row, col) -> board[row][col] != 0);
        example.check(
                queens.stream()
                        .map(OneSolver.Cell::row)
                        .toList()
                        .equals(IntStream.range(0, solvable ? size : 0).boxed().toList()),
                solvable ? "one queen in each row" : "no queen left on the board",
                queens);
        if (solvable) example.expectSolution(queens.stream().map(OneSolver.Cell::col).toList());
    }

    private static List<List<OneSolver.Cell>> sudokuUnits(int size) {
        int box = (int) Math.sqrt(size);
        return units(size, (row, col) -> row / box * box + col / box);
    }

    /** The rows, the columns, and the areas, which are numbered from 0. */
    private static List<List<OneSolver.Cell>> units(int size, IntBinaryOperator area) {
        List<List<OneSolver.Cell>> units = new ArrayList<>();
        for (IntBinaryOperator kind : List.of((row, _) -> row, (_, col) -> col, area)) {
            IntStream.range(0, size)
                    .forEach(
                            number ->
                                    units.add(
                                            cells(
                                                    size,
                                                    (row, col) ->
                                                            kind.applyAsInt(row, col) == number)));
        }
        return units;
    }

    private static List<OneSolver.Cell> cells(int size, BiPredicate<Integer, Integer> wanted) {
        return IntStream.range(0, size * size)
                .mapToObj(at -> new OneSolver.Cell(at / size, at % size))
                .filter(it -> wanted.test(it.row(), it.col()))
                .toList();
    }
}
