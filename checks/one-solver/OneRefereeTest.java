import org.junit.jupiter.api.Test;

import support.Boards;
import support.Example;
import support.Grids;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;

class OneRefereeTest {
    @Test
    void emptyCellsAreNoRepeat() {
        judgeSudoku(Grids.of("1... ..1. .2.. ...."), false);
    }

    @Test
    void bothCellsOfARepeatAreCulprits() {
        judgeSudoku(Grids.of("1..1 .... .2.. ...."), false);
        judgeSudoku(Grids.of("3... .3.. ...4 ...4"), false);
    }

    @Test
    void threeOfAKindAreAllCulprits() {
        judgeSudoku(Grids.of(".... 2.22 .... ...."), false);
    }

    @Test
    void judgesSudokusWithAndWithoutDiagonals() {
        Random random = new Random(1);
        for (int seed = 0; seed < 6; seed++) {
            int[][] grid = Grids.solvable(9, 55, seed);
            grid[random.nextInt(9)][random.nextInt(9)] = 1 + random.nextInt(9);
            judgeSudoku(grid, seed % 2 == 1);
        }
    }

    @Test
    void judgesQueens() {
        Random random = new Random(2);
        for (int seed = 0; seed < 12; seed++) {
            int size = 5 + seed / 4;
            String[] regions = Boards.solvable(size, seed);
            List<Integer> queens = random.ints(size, 0, size).boxed().toList();
            int[][] board = new int[size][size];
            Map<String, List<OneReferee.Cell>> units = new TreeMap<>();
            for (int row = 0; row < size; row++) {
                board[row][queens.get(row)] = 1;
                for (int col = 0; col < size; col++) {
                    join(
                            units,
                            row,
                            col,
                            "row " + row,
                            "column " + col,
                            "region " + regions[row].charAt(col));
                    for (int i = 0; i < 4; i++)
                        join(units, row, col, "block " + List.of(row + i / 2, col + i % 2));
                }
            }
            judge(
                    Example.of("culprits(board, units), with the units of Queens")
                            .on(regions, queens),
                    board,
                    units);
        }
    }

    private static void judgeSudoku(int[][] grid, boolean diagonals) {
        int box = (int) Math.sqrt(grid.length);
        Map<String, List<OneReferee.Cell>> units = new TreeMap<>();
        for (int row = 0; row < grid.length; row++) {
            for (int col = 0; col < grid.length; col++) {
                join(
                        units,
                        row,
                        col,
                        "row " + row,
                        "column " + col,
                        "box " + row / box + col / box);
                if (diagonals && row == col) join(units, row, col, "falling");
                if (diagonals && row + col == grid.length - 1) join(units, row, col, "rising");
            }
        }
        String puzzle = diagonals ? "Sudoku X" : "Sudoku";
        Example example =
                Example.of("culprits(board, units), with the units of " + puzzle).on(grid);
        judge(example, grid, units);
        example.expectUnchanged();
    }

    private static void join(
            Map<String, List<OneReferee.Cell>> units, int row, int col, String... names) {
        for (String name : names) {
            units.computeIfAbsent(name, _ -> new ArrayList<>()).add(new OneReferee.Cell(row, col));
        }
    }

    private static void judge(
            Example example, int[][] board, Map<String, List<OneReferee.Cell>> units) {
        Set<OneReferee.Cell> expected = new HashSet<>();
        for (List<OneReferee.Cell> unit : units.values()) {
            List<Integer> values = unit.stream().map(it -> board[it.row()][it.col()]).toList();
            for (int at = 0; at < unit.size(); at++) {
                if (values.get(at) != 0 && Collections.frequency(values, values.get(at)) > 1)
                    expected.add(unit.get(at));
            }
        }
        example.returns(
                expected, () -> OneReferee.culprits(board, new ArrayList<>(units.values())));
    }
}
