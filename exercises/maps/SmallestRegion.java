// Find the smallest region of a Queens board.
//
// `sizes` is a Map from each region's letter to its number of cells. It has at least
// one key.
//
// Finish `smallest`. It should give the letter of a region with the fewest cells. If
// several are equally small, any of them will do. Leave the Map as it is.

import java.util.Map;

class SmallestRegion {
    static char smallest(Map<Character, Integer> sizes) {
        char best = '?';
        int fewest = Integer.MAX_VALUE; // The largest int, so any region is smaller.
        // TODO: look at each region, and remember the smallest so far.
        return best;
    }
}
