// Find every column where the next queen may go.
//
// `regions` has a String for each row, with a letter for each cell's region.
// `queens` has a column for each row so far, so the next row is `queens.size()`.
//
// Write `free`. A column is free unless a queen there would share a column or a
// region with another, or touch one at a corner. Long diagonals do not matter.
// When it passes, you can watch the search below use it.

import java.util.HashSet;
import java.util.List;
import java.util.Set;

class FreeColumns {
    static Set<Integer> free(String[] regions, List<Integer> queens) {
        // TODO: all of it.
        return new HashSet<>();
    }

    /** Provided: a search that calls your `free`. You need not read it yet. */
    static boolean solve(String[] regions, List<Integer> queens) {
        if (queens.size() == regions.length) return true;
        Set<Integer> allowed = free(regions, queens);
        for (int col = 0; col < regions.length; col++) {
            if (allowed.contains(col)) {
                queens.add(col);
                if (solve(regions, queens)) return true;
                queens.removeLast();
            }
        }
        return false;
    }
}
