// Write one solver for Queens and every kind of Sudoku, from units alone.
//
// This one gets no list of decisions. It gets two lists of units, and the values
// run from 1 to `values`:
//
//   - A `full` unit must end up with every value exactly once.
//   - A `loose` unit may hold each value at most once.
//
// For Sudoku every unit is full. For Queens `values` is 1, the rows, columns and
// regions are full, and the 2x2 blocks are loose.
//
// So use the lesson's other kind of decision: where in this full unit does this value go?
//
// `solve` should complete `board`, where 0 is an empty cell, and return true. If that
// cannot be done, it returns false and leaves the board as it was. What is on the
// board at the start breaks no rule, and must stay.

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

class OneSolver {
    record Cell(int row, int col) {}

    static boolean solve(int[][] board, int values, List<List<Cell>> full, List<List<Cell>> loose) {
        // TODO: add any methods that you need.
        return false;
    }
}
