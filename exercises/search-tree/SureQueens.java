// Find the queens that you can be sure of, on a board with several solutions.
//
// `regions` has a String for each row, with a letter for each cell's region. Even if
// the board is not unique, some cells may hold a queen in every one of its solutions.
//
// `sure` should return those cells. If the board has no solution, it returns none.
// Add any methods that you need.

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

class SureQueens {
    record Cell(int row, int col) {}

    static Set<Cell> sure(String[] regions) {
        // TODO: all of it.
        return new HashSet<>();
    }

    /** Provided: whether the next row's queen may go in this column. */
    static boolean isFree(String[] regions, List<Integer> queens, int col) {
        int row = queens.size();
        for (int above = 0; above < row; above++) {
            int hers = queens.get(above);
            if (hers == col) return false;
            if (regions[above].charAt(hers) == regions[row].charAt(col)) return false;
        }
        return row == 0 || Math.abs(queens.getLast() - col) > 1;
    }
}
