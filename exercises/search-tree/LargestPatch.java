// Measure the largest patch of empty cells in a Sudoku.
//
// The grid is 4x4 or 9x9, with 0 for an empty cell. Two empty cells are in the same
// patch if you can walk from one to the other over empty cells, by steps up, down,
// left and right.
//
// `largest` should return how many cells the largest patch has, or 0 if the grid is
// full. It should leave the grid as it found it. Add any methods and records that you
// need.

import java.util.HashSet;
import java.util.Set;

class LargestPatch {
    static int largest(int[][] grid) {
        // TODO: all of it.
        return 0;
    }
}
