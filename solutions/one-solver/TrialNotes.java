import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

class TrialNotes {
    record Cell(int row, int col) {}

    static Map<Cell, Set<Integer>> after(Map<Cell, Set<Integer>> notes, Cell cell, int digit) {
        Map<Cell, Set<Integer>> result = new HashMap<>();
        for (Cell other : notes.keySet()) {
            if (other.equals(cell)) continue;
            Set<Integer> digits = new HashSet<>(notes.get(other));
            if (arePeers(cell, other)) digits.remove(digit);
            result.put(other, digits);
        }
        return result;
    }

    /** Provided: whether two different cells share a row, a column or a box. */
    static boolean arePeers(Cell a, Cell b) {
        if (a.row() == b.row() || a.col() == b.col()) return true;
        return a.row() / 2 == b.row() / 2 && a.col() / 2 == b.col() / 2;
    }
}
