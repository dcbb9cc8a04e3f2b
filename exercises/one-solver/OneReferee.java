// Write one referee for every puzzle.
//
// `board` has 0 for an empty cell. Otherwise a cell holds a digit, or 1 for a queen.
// `units` are the groups of cells in which no value may repeat.
//
// `culprits` should return every cell whose value is repeated in one of its units, so
// that a game can draw it in red. It must work for any units at all.

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

class OneReferee {
    record Cell(int row, int col) {}

    static Set<Cell> culprits(int[][] board, List<List<Cell>> units) {
        // TODO: add any methods that you need.
        return new HashSet<>();
    }
}
