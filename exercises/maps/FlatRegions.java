// Find the regions that lie within one row.
//
// Such a region is a good place to start a Queens board: its row's queen must be in
// it. `regions` has a String for each row, with a letter for each cell's region.
//
// 1. Finish `rowsOf`, which maps each letter to the rows that have it.
// 2. Finish `flat`, which lists the letters that are in one row only. List each
//    once, in the order in which you meet them as you read the board: along the top
//    row, then along the next.

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

class FlatRegions {
    static Map<Character, Set<Integer>> rowsOf(String[] regions) {
        Map<Character, Set<Integer>> rows = new HashMap<>();
        for (int row = 0; row < regions.length; row++) {
            for (int col = 0; col < regions.length; col++) {
                char letter = regions[row].charAt(col);
                // TODO: add `row` to this letter's Set.
            }
        }
        return rows;
    }

    static List<Character> flat(String[] regions) {
        Map<Character, Set<Integer>> rows = rowsOf(regions);
        List<Character> flat = new ArrayList<>();
        // TODO: add the letters that have one row.
        return flat;
    }
}
