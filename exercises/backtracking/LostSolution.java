// Find out why this Queens search misses solutions that are there.
//
// `solve` is handed an empty list. It should put a column in it for each row and
// return true, or return false if the board has no solution. It says false too
// often.
//
// Check it before you change it, and let the kit show you the step where it goes
// wrong. Then fix it.

import java.util.HashSet;
import java.util.List;
import java.util.Set;

class LostSolution {
    static boolean solve(String[] regions, List<Integer> queens) {
        return search(regions, queens, new HashSet<>(), new HashSet<>());
    }

    static boolean search(
            String[] regions,
            List<Integer> queens,
            Set<Integer> usedColumns,
            Set<Character> usedRegions) {
        int row = queens.size();
        if (row == regions.length) return true;
        for (int col = 0; col < regions.length; col++) {
            char region = regions[row].charAt(col);
            if (usedColumns.contains(col) || usedRegions.contains(region)) continue;
            if (row > 0 && Math.abs(queens.getLast() - col) == 1) continue;
            queens.add(col);
            usedColumns.add(col);
            usedRegions.add(region);
            if (search(regions, queens, usedColumns, usedRegions)) return true;
            queens.removeLast();
            usedRegions.remove(region);
        }
        return false;
    }
}
