// Give a Sudoku player Undo and Redo.
//
// A recording never changes, but a player can undo a digit and then write another.
//
//   - `write` puts a digit in a cell of `grid`. Whatever had been undone can then no
//     longer be redone.
//   - `undo` takes back the latest write that is not undone, and `redo` makes the latest
//     undone write again. With nothing to undo or redo, they do nothing.
//   - Writing the digit that a cell holds already does nothing at all.

import java.util.ArrayDeque;
import java.util.Deque;

class EditHistory {
    record Edit(int row, int col, int before, int after) {}

    final int[][] grid;

    // TODO: add the fields that you need.

    EditHistory(int[][] grid) {
        this.grid = grid;
    }

    void write(int row, int col, int digit) {
        // TODO
    }

    void undo() {
        // TODO
    }

    void redo() {
        // TODO
    }
}
