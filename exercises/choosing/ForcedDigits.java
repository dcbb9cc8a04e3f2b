// Fill in every digit that needs no guess.
//
// A cell is forced when it is empty and only one digit fits it. `fillForced` should
// write that digit, and go on until no cell is forced: each digit may force others,
// anywhere in the grid. It returns how many digits it wrote.
//
// It never guesses, so a hard Sudoku is left unfinished. Every grid here has a
// solution, and 0 is an empty cell.

import java.util.ArrayList;
import java.util.List;

class ForcedDigits {
    static int fillForced(int[][] grid) {
        // TODO: add any methods that you need.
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
