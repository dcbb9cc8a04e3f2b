import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

class BorderingRegions {
    static Map<Character, Set<Character>> borders(String[] regions) {
        Map<Character, Set<Character>> borders = new HashMap<>();
        for (int row = 0; row < regions.length; row++) {
            for (int col = 0; col < regions.length; col++) {
                char here = regions[row].charAt(col);
                if (row > 0) join(borders, here, regions[row - 1].charAt(col));
                if (col > 0) join(borders, here, regions[row].charAt(col - 1));
            }
        }
        return borders;
    }

    static void join(Map<Character, Set<Character>> borders, char one, char other) {
        if (one == other) return;
        borders.computeIfAbsent(one, key -> new HashSet<>()).add(other);
        borders.computeIfAbsent(other, key -> new HashSet<>()).add(one);
    }
}
