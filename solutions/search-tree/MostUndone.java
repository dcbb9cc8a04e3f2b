import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

class MostUndone {
    record Cell(int row, int col) {}

    sealed interface Move {}

    record Place(Cell cell) implements Move {}

    record Undo() implements Move {}

    static Set<Cell> mostUndone(List<Move> moves) {
        Deque<Cell> board = new ArrayDeque<>();
        Map<Cell, Integer> undone = new HashMap<>();
        for (Move move : moves) {
            switch (move) {
                case Place(Cell cell) -> board.push(cell);
                case Undo() -> undone.merge(board.pop(), 1, (old, one) -> old + one);
            }
        }
        int most = 0;
        for (Cell cell : undone.keySet()) most = Math.max(most, undone.get(cell));
        Set<Cell> cells = new HashSet<>();
        for (Cell cell : undone.keySet()) {
            if (undone.get(cell) == most) cells.add(cell);
        }
        return cells;
    }
}
