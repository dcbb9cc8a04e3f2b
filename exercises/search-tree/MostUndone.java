// Find the cells where a search changed its mind most often.
//
// A search has left a list of its moves. `Place` puts a queen on a cell. `Undo` takes
// back the latest queen that is still on the board, and does not say where she was.
//
// `mostUndone` should return the cell from which a queen was taken back most often.
// If several cells tie, it returns them all. If no queen was taken back, it returns
// none. Add any methods that you need.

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
        // TODO: all of it.
        return new HashSet<>();
    }
}
