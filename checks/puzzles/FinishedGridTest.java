import org.junit.jupiter.api.Test;

import support.Example;
import support.Grids;

class FinishedGridTest {
    @Test
    void acceptsASolvedGrid() {
        expect(true, Grids.of("1234 3412 2143 4321"));
    }

    @Test
    void rejectsAGridWithAnEmptyCell() {
        expect(false, Grids.of("1234 3412 2143 432."));
    }

    @Test
    void rejectsARepeatInARow() {
        expect(false, Grids.of("3234 1412 2143 4321"));
    }

    @Test
    void rejectsARepeatInAColumn() {
        expect(false, Grids.of("2134 3412 2143 4321"));
    }

    @Test
    void rejectsARepeatInABox() {
        expect(false, Grids.of("1234 2341 3412 4123"));
    }

    @Test
    void theRightTotalIsNotEnough() {
        expect(false, Grids.of("1414 4141 1414 4141"));
    }

    @Test
    void acceptsSolvedGridsOfBothSizes() {
        for (int seed = 0; seed < 8; seed++) {
            expect(true, Grids.solvable(seed < 4 ? 4 : 9, 0, seed));
        }
    }

    @Test
    void looksAtEveryBoxOfALargeGrid() {
        // Swapping rows 5 and 6 spoils only the lower boxes, and columns 5 and 6 the right ones.
        int[][] rows = Grids.solvable(9, 0, 1);
        int[][] columns = Grids.copy(rows);
        for (int i = 0; i < 9; i++) {
            swap(rows, 5, i, 6, i);
            swap(columns, i, 5, i, 6);
        }
        expect(false, rows);
        expect(false, columns);
    }

    @Test
    void looksAtEveryCellRowAndColumnOfALargeGrid() {
        int[][] solved = Grids.solvable(9, 0, 2);
        for (int cell = 0; cell < 81; cell++) {
            int row = cell / 9;
            int col = cell % 9;
            int[][] blank = Grids.copy(solved);
            blank[row][col] = 0;
            expect(false, blank);
            int[][] across = Grids.copy(solved);
            swap(across, row, col, row, col / 3 * 3 + (col + 1) % 3);
            expect(false, across);
            int[][] down = Grids.copy(solved);
            swap(down, row, col, row / 3 * 3 + (row + 1) % 3, col);
            expect(false, down);
        }
    }

    private static void swap(int[][] grid, int row, int col, int otherRow, int otherCol) {
        int digit = grid[row][col];
        grid[row][col] = grid[otherRow][otherCol];
        grid[otherRow][otherCol] = digit;
    }

    private static void expect(boolean solved, int[][] grid) {
        Example example = Example.of("isSolved(grid)").on(grid);
        example.returns(solved, () -> FinishedGrid.isSolved(grid));
        example.expectUnchanged();
    }
}
