// Find the digits that have only one place left in a Sudoku row.
//
// "Where can the 7 go in this row?" If it fits just one of the empty cells, it must
// go there, even if other digits fit that cell too. The grid is 4x4 or 9x9, with 0
// for an empty cell.
//
// Write `onlyPlaces`. It should give a Map from each such digit to its cell. A digit
// that fits several of the row's empty cells, or none, has no key. Leave the grid as
// it is.

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

class OnlyPlace {
    record Cell(int row, int col) {}

    static Map<Integer, Cell> onlyPlaces(int[][] grid, int row) {
        // TODO: all of it.
        return new HashMap<>();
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
