import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

class OneSolver {
    record Cell(int row, int col) {}

    static boolean solve(int[][] board, int values, List<List<Cell>> full, List<List<Cell>> loose) {
        List<List<Cell>> units = new ArrayList<>(full);
        units.addAll(loose);
        Map<Cell, Set<Cell>> peers = new HashMap<>();
        for (List<Cell> unit : units) {
            for (Cell cell : unit) peers.computeIfAbsent(cell, key -> new HashSet<>()).addAll(unit);
        }
        return search(board, values, full, peers, 0);
    }

    /** There is a decision for each full unit and each value: which of its cells gets it? */
    static boolean search(
            int[][] board,
            int values,
            List<List<Cell>> full,
            Map<Cell, Set<Cell>> peers,
            int next) {
        if (next == full.size() * values) return true;
        List<Cell> unit = full.get(next / values);
        int value = next % values + 1;
        if (holds(board, unit, value)) return search(board, values, full, peers, next + 1);
        for (Cell cell : unit) {
            if (board[cell.row()][cell.col()] != 0) continue;
            if (holds(board, new ArrayList<>(peers.get(cell)), value)) continue;
            board[cell.row()][cell.col()] = value;
            if (search(board, values, full, peers, next + 1)) return true;
            board[cell.row()][cell.col()] = 0;
        }
        return false;
    }

    static boolean holds(int[][] board, List<Cell> cells, int value) {
        for (Cell cell : cells) {
            if (board[cell.row()][cell.col()] == value) return true;
        }
        return false;
    }
}
