// Make a Queens search that can find any solution, by chance.
//
// `solve` should put a queen in each row from `queens.size()` down, and say whether
// it could. `queens` holds a column for each row so far.
//
// If a board has several solutions, each must have its chance. Take all your chance
// from `random`, so that a seed always gives the same one. Luck must not decide
// whether a solution is found, but only which.

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

class AnySolution {
    static boolean solve(String[] regions, List<Integer> queens, Random random) {
        if (queens.size() == regions.length) return true;
        // TODO: try the columns of the next row.
        return false;
    }

    /** Provided: whether the next row's queen may go in this column. */
    static boolean isSafe(String[] regions, List<Integer> queens, int col) {
        int row = queens.size();
        for (int above = 0; above < row; above++) {
            int hers = queens.get(above);
            if (hers == col) return false;
            if (regions[above].charAt(hers) == regions[row].charAt(col)) return false;
        }
        return row == 0 || Math.abs(queens.getLast() - col) > 1;
    }
}
