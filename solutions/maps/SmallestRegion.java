import java.util.Map;

class SmallestRegion {
    static char smallest(Map<Character, Integer> sizes) {
        char best = '?';
        int fewest = Integer.MAX_VALUE; // The largest int, so any region is smaller.
        for (var entry : sizes.entrySet()) {
            if (entry.getValue() < fewest) {
                best = entry.getKey();
                fewest = entry.getValue();
            }
        }
        return best;
    }
}
