// Say whether one row of a Sudoku is finished.
//
// The grid is 4x4 or 9x9. `grid[row][col]` is a digit from 1 to `grid.length`, or 0
// for an empty cell.
//
// Finish `isFinished`. It should give true if this row has no empty cell, and no
// digit twice. Leave the grid as it is.
//
// `seen` has an entry for each digit, and they all start as false. Set `seen[3]` to
// true when you meet a 3, and you will know if you meet another.

class FinishedRow {
    static boolean isFinished(int[][] grid, int row) {
        boolean[] seen = new boolean[grid.length + 1];
        // TODO: look at each cell of the row.
        return true;
    }
}
