// Make a Sudoku take back its newest digits, and not its oldest.
//
// A search that fills the tightest cell first jumps about the grid, so it keeps its
// fill order on a stack. `write` fills a cell, and `takeBack` should empty the
// latest `count` cells that are still filled.
//
// It empties the right number of cells, but the wrong ones. One word is to blame.

import java.util.ArrayDeque;
import java.util.Deque;

class TakeBack {
    final int[][] grid;

    /** Each cell as `row * size + col`. */
    final Deque<Integer> filled = new ArrayDeque<>();

    TakeBack(int[][] puzzle) {
        grid = puzzle;
    }

    void write(int row, int col, int digit) {
        grid[row][col] = digit;
        filled.add(row * grid.length + col);
    }

    void takeBack(int count) {
        for (int done = 0; done < count; done++) {
            int cell = filled.pop();
            grid[cell / grid.length][cell % grid.length] = 0;
        }
    }
}
