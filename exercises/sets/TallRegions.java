// Find the regions that reach from the top of a Queens board to the bottom.
//
// `regions` has a String for each row, with a letter for each cell's region.
//
// 1. Finish `lettersOf`, which gives the Set of the letters in one String.
// 2. Finish `tall`, which gives the Set of the letters that are in every row.

import java.util.HashSet;
import java.util.Set;

class TallRegions {
    static Set<Character> lettersOf(String line) {
        Set<Character> letters = new HashSet<>();
        // TODO: add each letter of the line.
        return letters;
    }

    static Set<Character> tall(String[] regions) {
        // TODO: use `lettersOf`.
        return new HashSet<>();
    }
}
