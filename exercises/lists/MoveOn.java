// Write the method that gets a Queens search out of trouble.
//
// `queens` has a column for each row so far, on a board that is `size` wide.
//
// `moveOn` should move the latest queen one column to the right, and return true.
// If she is in the last column, take her off, and move on the queen before her
// instead, in the same way. If that leaves no queen to move, return false.
// With a size of 4, [1, 0] becomes [1, 1], and [1, 3] becomes [2].
//
// Pay no heed to the rules: the search below does that. When `moveOn` passes, you
// can watch the search use it.

import java.util.List;

class MoveOn {
    static boolean moveOn(List<Integer> queens, int size) {
        // TODO: all of it.
        return false;
    }

    /** Provided: a search that calls your `moveOn`. */
    static boolean solve(String[] regions, List<Integer> queens) {
        queens.add(0);
        while (true) {
            if (latestIsSafe(regions, queens)) {
                if (queens.size() == regions.length) return true;
                queens.add(0);
            } else if (!moveOn(queens, regions.length)) {
                return false;
            }
        }
    }

    /** Provided: whether the latest queen breaks no rule. */
    static boolean latestIsSafe(String[] regions, List<Integer> queens) {
        int row = queens.size() - 1;
        int col = queens.getLast();
        for (int above = 0; above < row; above++) {
            int hers = queens.get(above);
            if (hers == col) return false;
            if (regions[above].charAt(hers) == regions[row].charAt(col)) return false;
            if (above == row - 1 && Math.abs(hers - col) == 1) return false;
        }
        return true;
    }
}
