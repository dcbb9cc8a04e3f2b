import java.util.List;

class QueenOnCell {
    record Cell(int row, int col) {}

    static boolean hasQueen(List<Cell> queens, Cell cell) {
        for (Cell queen : queens) {
            if (queen.equals(cell)) return true;
        }
        return false;
    }
}
