// Give a Sudoku an Undo button, with a stack.
//
// The grid is 4x4 or 9x9, with 0 for an empty cell. Its cells are numbered from 0
// in reading order. `history` is a stack, and starts empty.
//
// 1. Finish `write`. It writes a digit in a cell, and must note in `history` what
//    `undo` will need. The cell may hold a digit already.
// 2. Finish `undo`. It takes back the latest `write` that still stands, so that the
//    cell holds what it held before. With nothing to take back, it does nothing.

import java.util.Deque;

class UndoButton {
    static void write(int[][] grid, Deque<Integer> history, int cell, int digit) {
        int size = grid.length;
        // TODO: note what `undo` will need.
        grid[cell / size][cell % size] = digit;
    }

    static void undo(int[][] grid, Deque<Integer> history) {
        // TODO: take back the latest write, if there is one.
    }
}
