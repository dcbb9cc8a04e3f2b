import java.util.HashMap;
import java.util.Map;

class StreetRoutes {
    record Corner(int east, int south) {}

    static long routes(int east, int south) {
        return count(east, south, new HashMap<>());
    }

    static long count(int east, int south, Map<Corner, Long> memo) {
        if (east == 0 || south == 0) return 1;
        Corner key = new Corner(east, south);
        if (memo.containsKey(key)) return memo.get(key);
        long total = count(east - 1, south, memo) + count(east, south - 1, memo);
        memo.put(key, total);
        return total;
    }
}
