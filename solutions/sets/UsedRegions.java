import java.util.HashSet;
import java.util.List;
import java.util.Set;

class UsedRegions {
    static Set<Character> used(String[] regions, List<Integer> queens) {
        Set<Character> used = new HashSet<>();
        for (int row = 0; row < queens.size(); row++) {
            used.add(regions[row].charAt(queens.get(row)));
        }
        return used;
    }

    static boolean anyShared(String[] regions, List<Integer> queens) {
        // A Set holds a letter once, so a shared region leaves it smaller than the list.
        return used(regions, queens).size() < queens.size();
    }
}
