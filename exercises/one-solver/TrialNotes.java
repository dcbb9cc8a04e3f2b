// Let a player try a digit without spoiling their notes.
//
// `notes` has the candidates of each empty cell of a 4x4 Sudoku. `after` should return
// the notes as they would be if `digit` were put in `cell`: that cell has no notes any
// more, and the digit is gone from the other cells of its row, column and box.
//
// The player may change their mind, so `notes` itself must stay as it is. At present
// one wrong try loses candidates for good. Once that is mended, check the result too.

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

class TrialNotes {
    record Cell(int row, int col) {}

    static Map<Cell, Set<Integer>> after(Map<Cell, Set<Integer>> notes, Cell cell, int digit) {
        Map<Cell, Set<Integer>> result = new HashMap<>(notes);
        for (Cell other : result.keySet()) {
            if (other == cell) result.remove(other);
            else if (arePeers(cell, other)) result.get(other).remove(digit);
        }
        return result;
    }

    /** Provided: whether two different cells share a row, a column or a box. */
    static boolean arePeers(Cell a, Cell b) {
        if (a.row() == b.row() || a.col() == b.col()) return true;
        return a.row() / 2 == b.row() / 2 && a.col() / 2 == b.col() / 2;
    }
}
