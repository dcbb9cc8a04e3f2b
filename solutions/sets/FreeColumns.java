import java.util.HashSet;
import java.util.List;
import java.util.Set;

class FreeColumns {
    static Set<Integer> free(String[] regions, List<Integer> queens) {
        int row = queens.size();
        Set<Character> usedRegions = new HashSet<>();
        for (int above = 0; above < row; above++) {
            usedRegions.add(regions[above].charAt(queens.get(above)));
        }
        Set<Integer> free = new HashSet<>();
        for (int col = 0; col < regions.length; col++) {
            if (!usedRegions.contains(regions[row].charAt(col))) free.add(col);
        }
        free.removeAll(queens);
        if (row > 0) {
            // Only the queen in the row above is near enough to touch.
            free.remove(queens.getLast() - 1);
            free.remove(queens.getLast() + 1);
        }
        return free;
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
