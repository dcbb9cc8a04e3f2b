// Find the regions of a Queens board that are in more than one piece.
//
// `regions` has a String for each row, with a letter for each cell's region. On a
// well-drawn board you can walk from any cell of a region to any other without
// leaving it, by steps up, down, left and right. A corner does not join two cells.
//
// Write `broken`, which gives the letters of the regions where you cannot. Add any
// methods that you need.

import java.util.HashSet;
import java.util.Set;

class BrokenRegions {
    record Cell(int row, int col) {}

    static Set<Character> broken(String[] regions) {
        // TODO: all of it.
        return new HashSet<>();
    }
}
