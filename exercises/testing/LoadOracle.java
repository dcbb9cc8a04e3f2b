// Write an oracle, and use it to prove a quick method wrong.
//
// A lift can carry `limit` kilos. Which of these crates make the heaviest load
// that it can take? `greedy` goes through them from the heaviest down, and takes
// each one that still fits. Leave it as it is.
//
// First write `heaviest`, which tries every subset and returns the best weight.
// For the crates 2, 7 and 4 and a limit of 10, that is 9.
//
// Then make `failingCrates` return at most three crates, each of 1 kilo or more,
// for which `greedy` is wrong when the limit is 10. Search for them, or think.

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

class LoadOracle {
    static int heaviest(List<Integer> crates, int limit) {
        // TODO: brute force.
        return 0;
    }

    static List<Integer> failingCrates() {
        // TODO
        return List.of();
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
