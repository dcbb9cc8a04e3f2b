import java.util.ArrayList;
import java.util.List;

class TurnCell {
    record Cell(int row, int col) {
        Cell turned(int size) {
            return new Cell(col, size - 1 - row);
        }
    }

    /** Provided: turns a whole board, by calling your `turned` on each queen. */
    static List<Cell> turnAll(List<Cell> queens, int size) {
        List<Cell> after = new ArrayList<>();
        for (Cell queen : queens) after.add(queen.turned(size));
        return after;
    }
}
