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
                rows.computeIfAbsent(letter, key -> new HashSet<>()).add(row);
            }
        }
        return rows;
    }

    static List<Character> flat(String[] regions) {
        Map<Character, Set<Integer>> rows = rowsOf(regions);
        List<Character> flat = new ArrayList<>();
        for (String line : regions) {
            for (int col = 0; col < line.length(); col++) {
                char letter = line.charAt(col);
                if (rows.get(letter).size() == 1 && !flat.contains(letter)) flat.add(letter);
            }
        }
        return flat;
    }
}
