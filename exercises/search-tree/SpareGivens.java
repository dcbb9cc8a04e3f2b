// Find the givens that a Sudoku could do without.
//
// The grid is 4x4 or 9x9, with 0 for an empty cell, and its givens break no rule.
// Its cells are numbered from 0 in reading order. Write both methods, and any others
// that you need. Both must leave the grid as they found it.
//
// 1. `isUnique` says whether the grid has exactly one solution.
// 2. `spare` is handed a unique puzzle. A given is spare if the puzzle is still
//    unique with that one rubbed out, and all the others in place. List the numbers
//    of their cells, smallest first.

import java.util.ArrayList;
import java.util.List;

class SpareGivens {
    static boolean isUnique(int[][] grid) {
        // TODO: all of it.
        return false;
    }

    static List<Integer> spare(int[][] grid) {
        // TODO: all of it.
        return new ArrayList<>();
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
