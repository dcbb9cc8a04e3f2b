// Count a Sudoku's empty cells, one call for each cell.
//
// The grid is 4x4 or 9x9, with 0 for an empty cell. Its cells are numbered from 0
// in reading order. `blanks(grid, cell)` should count the empty cells from that one
// to the end, and leave the grid as it is.
//
// It has a base case, but two other things are wrong. Check it, fix what you are
// shown, and check it again.

class BlanksFrom {
    static int blanks(int[][] grid, int cell) {
        int size = grid.length;
        if (cell == size * size) return 0;
        if (grid[cell / size][cell % size] == 0) {
            return 1 + blanks(grid, cell);
        }
        blanks(grid, cell + 1);
        return 0;
    }
}
