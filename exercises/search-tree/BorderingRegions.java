// Say which regions of a Queens board border on which.
//
// `regions` has a String for each row, with a letter for each cell's region. Two
// regions border on each other if a cell of one shares a side with a cell of the
// other. A corner is not enough, and no region borders on itself.
//
// `borders` should give each region's letter the letters that it borders on. Every
// board here has at least two regions. Add any methods that you need.

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

class BorderingRegions {
    static Map<Character, Set<Character>> borders(String[] regions) {
        // TODO: all of it.
        return new HashMap<>();
    }
}
