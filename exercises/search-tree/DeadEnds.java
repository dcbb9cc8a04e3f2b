// Count the dead ends in a search tree.
//
// `regions` has a String for each row, with a letter for each cell's region. `queens`
// has a column for each row so far. That position is a dead end if the board is not
// full, and the next row has no free cell.
//
// `count` should return how many dead ends are in this position's branch, which
// includes the position itself. It should leave the list as it found it.

import java.util.List;

class DeadEnds {
    static int count(String[] regions, List<Integer> queens) {
        // TODO: all of it.
        return 0;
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
