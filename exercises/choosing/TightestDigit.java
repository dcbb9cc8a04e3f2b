// Find the digit that has the fewest places left in a row.
//
// Each digit that a row lacks must go somewhere in that row. So a search could ask
// "where does the 7 go?", and its choices would be the empty cells that 7 fits.
//
// `tightest(grid, row)` should return the missing digit that has the fewest such cells
// in that row. The smallest digit wins a tie. If the row is full, it returns 0. The
// grid is 4x4 or 9x9, with 0 for an empty cell. Add any methods that you need.

class TightestDigit {
    static int tightest(int[][] grid, int row) {
        // TODO: all of it.
        return 0;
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
