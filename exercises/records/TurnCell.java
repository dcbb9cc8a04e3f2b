// Turn a board a quarter of the way round.
//
// When a board is turned clockwise, its top row becomes its right column. On a 4x4
// board, the four cells of the top row go here:
//
//     row 0, column 0 goes to row 0, column 3
//     row 0, column 1 goes to row 1, column 3
//     row 0, column 2 goes to row 2, column 3
//     row 0, column 3 goes to row 3, column 3
//
// Finish the record's method `turned`. It should give the cell that this one goes to,
// on a board that is `size` cells wide.

import java.util.ArrayList;
import java.util.List;

class TurnCell {
    record Cell(int row, int col) {
        Cell turned(int size) {
            // TODO: work out the new row and the new column.
            return new Cell(row, col);
        }
    }

    /** Provided: turns a whole board, by calling your `turned` on each queen. */
    static List<Cell> turnAll(List<Cell> queens, int size) {
        List<Cell> after = new ArrayList<>();
        for (Cell queen : queens) after.add(queen.turned(size));
        return after;
    }
}
