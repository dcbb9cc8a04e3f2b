// Keep every solution of a Sudoku.
//
// The grid is 4x4 or 9x9, with 0 for an empty cell. `solutions` should list all its
// solutions, in any order, and leave the grid as it found it.
//
// The list has the right length, but look at what is in it. Fix it. Add any methods
// that you need.

import java.util.ArrayList;
import java.util.List;

class KeepEveryGrid {
    static List<int[][]> solutions(int[][] grid) {
        List<int[][]> found = new ArrayList<>();
        collect(grid, 0, found);
        return found;
    }

    static void collect(int[][] grid, int cell, List<int[][]> found) {
        int size = grid.length;
        if (cell == size * size) {
            found.add(grid);
            return;
        }
        int row = cell / size;
        int col = cell % size;
        if (grid[row][col] != 0) {
            collect(grid, cell + 1, found);
            return;
        }
        for (int digit = 1; digit <= size; digit++) {
            if (fits(grid, row, col, digit)) {
                grid[row][col] = digit;
                collect(grid, cell + 1, found);
                grid[row][col] = 0;
            }
        }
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
