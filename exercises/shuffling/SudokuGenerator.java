// Write a whole Sudoku generator.
//
// `generate` should return a new puzzle of size 4 or 9, with exactly `holes` empty
// cells and exactly one solution. An empty cell is 0. You will be asked for at most
// 9 holes in a small grid, and 40 in a large one.
//
// Take all your chance from `random`. The same seed must give the same puzzle, and
// other seeds must give other solutions, with the holes in other places.

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

class SudokuGenerator {
    static int[][] generate(int size, int holes, Random random) {
        int[][] grid = new int[size][size];
        // TODO: add any methods that you need.
        return grid;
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
