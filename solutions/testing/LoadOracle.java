import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

class LoadOracle {
    static int heaviest(List<Integer> crates, int limit) {
        if (crates.isEmpty()) return 0;
        int first = crates.getFirst();
        List<Integer> rest = crates.subList(1, crates.size());
        int without = heaviest(rest, limit);
        if (first > limit) return without;
        return Math.max(without, first + heaviest(rest, limit - first));
    }

    static List<Integer> failingCrates() {
        return List.of(6, 5, 5);
    }

    /** Provided: quick, and not always right. */
    static int greedy(List<Integer> crates, int limit) {
        List<Integer> sorted = new ArrayList<>(crates);
        Collections.sort(sorted);
        int load = 0;
        for (int crate : sorted.reversed()) {
            if (load + crate <= limit) load += crate;
        }
        return load;
    }
}
