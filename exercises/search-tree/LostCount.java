// Find out where this search loses count of its solutions.
//
// `regions` has a String for each row, with a letter for each cell's region.
// `queens` has a column for each row so far. `count` should say how many solutions
// start with those queens, and leave the list as it found it.
//
// It walks the whole tree, and passes every solution, but says 0. Fix it.

import java.util.List;

class LostCount {
    static int count(String[] regions, List<Integer> queens) {
        if (queens.size() == regions.length) return 1;
        int total = 0;
        for (int col = 0; col < regions.length; col++) {
            if (isFree(regions, queens, col)) {
                queens.add(col);
                count(regions, queens);
                queens.removeLast();
            }
        }
        return total;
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
