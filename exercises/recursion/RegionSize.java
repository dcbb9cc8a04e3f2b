// Count a region's cells with a flood fill that returns a number.
//
// `regions` has a String for each row, with a letter for each cell's region. `size`
// should return how many cells with `letter` the paint can reach from this cell, by
// steps up, down, left and right. That includes the cell itself.
//
// Cells that are in `wet` have been counted already, so they count as 0. So does a
// cell that is off the board, or has another letter. The tests start with `wet` empty.

import java.util.Set;

class RegionSize {
    record Cell(int row, int col) {}

    static int size(String[] regions, int row, int col, char letter, Set<Cell> wet) {
        // TODO: the base cases, and then the calls.
        return 0;
    }
}
