// Write the method that says whether a Sudoku is solved.
//
// The grid is 4x4, with boxes of 2x2, or 9x9, with boxes of 3x3. `grid[row][col]`
// is a digit from 1 to `grid.length`, or 0 for an empty cell.
//
// `isSolved` should give true if every row, every column and every box holds each
// digit once. Leave the grid as it is. Add any methods that you need, and start
// each with `static`, like the one below.

class FinishedGrid {
    static boolean isSolved(int[][] grid) {
        // TODO: all of it.
        return false;
    }
}
