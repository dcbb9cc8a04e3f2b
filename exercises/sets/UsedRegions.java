// Collect the regions that have a queen.
//
// `regions` has a String for each row, with a letter for each cell's region.
// `queens` has a column for each row so far: [2, 0] means a queen on row 0,
// column 2, and another on row 1, column 0.
//
// 1. Finish `used`, which gives the letters of the regions that have a queen.
// 2. Finish `anyShared`, which says whether two queens are in one region.
//    It needs no loop of its own.

import java.util.HashSet;
import java.util.List;
import java.util.Set;

class UsedRegions {
    static Set<Character> used(String[] regions, List<Integer> queens) {
        Set<Character> used = new HashSet<>();
        // TODO: add the region of each queen.
        return used;
    }

    static boolean anyShared(String[] regions, List<Integer> queens) {
        // TODO: use `used`.
        return false;
    }
}
