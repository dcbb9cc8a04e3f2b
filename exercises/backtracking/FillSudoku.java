// Write the search that solves a Sudoku.
//
// The grid is 4x4 or 9x9, with 0 for an empty cell. Its cells are numbered from 0
// in reading order, so cell 5 of a 4x4 grid is on row 1, column 1.
//
// `fill(grid, cell)` should fill the empty cells from that one on, and return
// true. If that cannot be done, it should return false, and leave the grid as it
// found it. The tests call `fill(grid, 0)`.

class FillSudoku {
    static boolean fill(int[][] grid, int cell) {
        // TODO: all of it.
        return false;
    }

    /** Provided: whether a digit is not yet in a cell's row, column or box. */
    static boolean fits(int[][] grid, int row, int col, int digit) {
        int box = grid.length == 9 ? 3 : 2;
        int top = row / box * box;
        int left = col / box * box;
        for (int i = 0; i < grid.length; i++) {
            if (grid[row][i] == digit || grid[i][col] == digit) return false;
            if (grid[top + i / box][left + i % box] == digit) return false;
        }
        return true;
    }
}
