// Collect every cell that one queen rules out.
//
// `regions` has a String for each row, with a letter for each cell's region.
//
// Write `ruledOut`. It should give the cells in the queen's row, her column and her
// region, and those that touch her at a corner. Her own cell is not among them, nor
// is any cell off the board. Long diagonals do not matter.

import java.util.HashSet;
import java.util.Set;

class RuledOutCells {
    record Cell(int row, int col) {}

    static Set<Cell> ruledOut(String[] regions, Cell queen) {
        // TODO: all of it.
        return new HashSet<>();
    }
}
