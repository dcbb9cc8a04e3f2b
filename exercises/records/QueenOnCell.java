// Find out whether a cell has a queen on it.
//
// `queens` lists the cells that have a queen. `hasQueen` should say whether `cell`
// is one of them. It says false even when you can see her there.
//
// One line is wrong. Fix it.

import java.util.List;

class QueenOnCell {
    record Cell(int row, int col) {}

    static boolean hasQueen(List<Cell> queens, Cell cell) {
        for (Cell queen : queens) {
            if (queen == cell) return true;
        }
        return false;
    }
}
