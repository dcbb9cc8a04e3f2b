import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

class OneReferee {
    record Cell(int row, int col) {}

    static Set<Cell> culprits(int[][] board, List<List<Cell>> units) {
        Set<Cell> culprits = new HashSet<>();
        for (List<Cell> unit : units) {
            Map<Integer, List<Cell>> byValue = new HashMap<>();
            for (Cell cell : unit) {
                int value = board[cell.row()][cell.col()];
                if (value == 0) continue;
                byValue.computeIfAbsent(value, key -> new ArrayList<>()).add(cell);
            }
            for (List<Cell> cells : byValue.values()) {
                if (cells.size() > 1) culprits.addAll(cells);
            }
        }
        return culprits;
    }
}
