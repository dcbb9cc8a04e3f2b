// List the choices of a decision: where in this unit does a value go?
//
// `board` has 0 for an empty cell. `places` should return the cells of `unit` that could
// take `value`, in the unit's order. Such a cell is empty, and none of its peers holds
// that value. `peers` has the Set of peers of every cell.
//
// It must work for digits, and for queens, whose value is 1.

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

class UnitChoices {
    record Cell(int row, int col) {}

    static List<Cell> places(
            int[][] board, Map<Cell, Set<Cell>> peers, List<Cell> unit, int value) {
        List<Cell> places = new ArrayList<>();
        // TODO: add the cells. Add any methods that you need.
        return places;
    }
}
