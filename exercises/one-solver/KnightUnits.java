// Add a new rule to Sudoku, without touching a solver.
//
// In anti-knight Sudoku, two cells that are a chess knight's jump apart may not hold
// the same digit. A knight jumps two cells one way, and one cell to the side.
//
// `knightUnits` should return the extra units for a grid of this size. Two cells
// must share one of them exactly when they are a knight's jump apart. List each unit
// once, and only cells that are on the grid.

import java.util.ArrayList;
import java.util.List;

class KnightUnits {
    record Cell(int row, int col) {}

    static List<List<Cell>> knightUnits(int size) {
        List<List<Cell>> units = new ArrayList<>();
        // TODO: add the units.
        return units;
    }
}
