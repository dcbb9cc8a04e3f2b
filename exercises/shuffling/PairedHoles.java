// Dig holes in pairs, so that the pattern looks the same upside down.
//
// The grid is a full 4x4 Sudoku, and its cells are numbered from 0 to 15 in reading
// order. Turned upside down, cell 0 lands on cell 15, cell 1 on cell 14, and so on.
//
// `dig` should visit each of those eight pairs once, in an order that is shuffled with
// `random`. It rubs out both digits of the pair. If the puzzle is then no longer
// unique, it puts both back. `count(grid, 0, 2)` counts solutions, and stops at two.

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

class PairedHoles {
    static void dig(int[][] grid, Random random) {
        // TODO: shuffle the pairs, and dig.
    }

    /** Provided: the number of solutions from this cell on, but no more than `wanted`. */
    static int count(int[][] grid, int cell, int wanted) {
        int size = grid.length;
        if (cell == size * size) return 1;
        int row = cell / size;
        int col = cell % size;
        if (grid[row][col] != 0) return count(grid, cell + 1, wanted);
        int total = 0;
        for (int digit = 1; digit <= size && total < wanted; digit++) {
            if (fits(grid, row, col, digit)) {
                grid[row][col] = digit;
                total += count(grid, cell + 1, wanted - total);
                grid[row][col] = 0;
            }
        }
        return total;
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
