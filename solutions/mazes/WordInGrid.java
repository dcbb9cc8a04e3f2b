import java.util.HashSet;
import java.util.Set;

class WordInGrid {
    record Cell(int row, int col) {}

    static boolean has(String[] grid, String word) {
        Set<Cell> used = new HashSet<>();
        for (int row = 0; row < grid.length; row++) {
            for (int col = 0; col < grid[row].length(); col++) {
                if (trace(grid, word, 0, row, col, used)) return true;
            }
        }
        return false;
    }

    /** Whether the word, from index `at` on, can be traced from this cell. */
    static boolean trace(String[] grid, String word, int at, int row, int col, Set<Cell> used) {
        if (at == word.length()) return true;
        if (row < 0 || row >= grid.length || col < 0 || col >= grid[row].length()) return false;
        if (grid[row].charAt(col) != word.charAt(at)) return false;
        Cell cell = new Cell(row, col);
        if (!used.add(cell)) return false;
        if (trace(grid, word, at + 1, row, col + 1, used)) return true;
        if (trace(grid, word, at + 1, row + 1, col, used)) return true;
        if (trace(grid, word, at + 1, row, col - 1, used)) return true;
        if (trace(grid, word, at + 1, row - 1, col, used)) return true;
        used.remove(cell);
        return false;
    }
}
