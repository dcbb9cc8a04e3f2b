import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

class UnitChoices {
    record Cell(int row, int col) {}

    static List<Cell> places(
            int[][] board, Map<Cell, Set<Cell>> peers, List<Cell> unit, int value) {
        List<Cell> places = new ArrayList<>();
        for (Cell cell : unit) {
            if (board[cell.row()][cell.col()] != 0) continue;
            if (!holds(board, peers.get(cell), value)) places.add(cell);
        }
        return places;
    }

    static boolean holds(int[][] board, Set<Cell> cells, int value) {
        for (Cell cell : cells) {
            if (board[cell.row()][cell.col()] == value) return true;
        }
        return false;
    }
}
