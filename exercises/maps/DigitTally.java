// Count how often each digit is in a Sudoku.
//
// A game greys out a digit's button once the grid has all of them, so it needs a
// tally. The grid is 4x4 or 9x9, with 0 for an empty cell.
//
// `tally` should give a Map from each digit in the grid to the number of cells that
// hold it. A digit that is nowhere has no key, and 0 is not a digit. For now, no
// count ever gets past 1. One line is wrong. Fix it.

import java.util.HashMap;
import java.util.Map;

class DigitTally {
    static Map<Integer, Integer> tally(int[][] grid) {
        Map<Integer, Integer> counts = new HashMap<>();
        for (int[] row : grid) {
            for (int digit : row) {
                if (digit != 0) counts.put(digit, 1);
            }
        }
        return counts;
    }
}
