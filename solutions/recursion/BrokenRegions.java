import java.util.HashSet;
import java.util.Set;

class BrokenRegions {
    record Cell(int row, int col) {}

    static Set<Character> broken(String[] regions) {
        Set<Character> met = new HashSet<>();
        Set<Character> broken = new HashSet<>();
        Set<Cell> wet = new HashSet<>();
        for (int row = 0; row < regions.length; row++) {
            for (int col = 0; col < regions.length; col++) {
                if (!wet.contains(new Cell(row, col))) {
                    // No flood has reached this cell, so it starts a new piece.
                    char letter = regions[row].charAt(col);
                    if (!met.add(letter)) broken.add(letter);
                    flood(regions, row, col, letter, wet);
                }
            }
        }
        return broken;
    }

    static void flood(String[] regions, int row, int col, char letter, Set<Cell> wet) {
        if (row < 0 || row >= regions.length || col < 0 || col >= regions.length) return;
        if (regions[row].charAt(col) != letter) return;
        if (!wet.add(new Cell(row, col))) return;
        flood(regions, row - 1, col, letter, wet);
        flood(regions, row + 1, col, letter, wet);
        flood(regions, row, col - 1, letter, wet);
        flood(regions, row, col + 1, letter, wet);
    }
}
