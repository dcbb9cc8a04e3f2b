// Work out which digits an empty Sudoku cell could take.
//
// A cell's candidates are the digits that are not yet in its row, its column or
// its box. The grid is 4x4 or 9x9, with 0 for an empty cell. A box is `box` cells
// wide and `box` cells high: 2 on the small grid, and 3 on the large one.
//
// Finish `candidates`. When it passes, you can watch the search below use it.

import java.util.HashSet;
import java.util.Set;

class Candidates {
    static Set<Integer> candidates(int[][] grid, int row, int col) {
        Set<Integer> left = new HashSet<>();
        for (int digit = 1; digit <= grid.length; digit++) {
            left.add(digit);
        }
        int box = grid.length == 9 ? 3 : 2;
        // TODO: take out the digits in the cell's row, its column and its box.
        return left;
    }

    /** Provided: a search that calls your `candidates`. You need not read it yet. */
    static boolean fill(int[][] grid, int cell) {
        int size = grid.length;
        if (cell == size * size) return true;
        int row = cell / size;
        int col = cell % size;
        if (grid[row][col] != 0) return fill(grid, cell + 1);
        Set<Integer> allowed = candidates(grid, row, col);
        for (int digit = 1; digit <= size; digit++) {
            if (allowed.contains(digit)) {
                grid[row][col] = digit;
                if (fill(grid, cell + 1)) return true;
                grid[row][col] = 0;
            }
        }
        return false;
    }
}
