// Mend a memo that gives the answer to another question.
//
// A town's streets make a grid. `routes(east, south)` should count the ways to
// walk that many blocks east and that many south, in any order. For 2 and 1 there
// are three: EES, ESE and SEE.
//
// It was right until someone gave it a memo. Mend the memo, and keep it: the tests
// ask about a large town.

import java.util.HashMap;
import java.util.Map;

class StreetRoutes {
    static long routes(int east, int south) {
        return count(east, south, new HashMap<>());
    }

    static long count(int east, int south, Map<Integer, Long> memo) {
        if (east == 0 || south == 0) return 1;
        int key = east + south;
        if (memo.containsKey(key)) return memo.get(key);
        long total = count(east - 1, south, memo) + count(east, south - 1, memo);
        memo.put(key, total);
        return total;
    }
}
