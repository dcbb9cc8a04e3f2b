import java.util.ArrayList;
import java.util.List;

class ForcedDigits {
    static int fillForced(int[][] grid) {
        int written = 0;
        while (fillOne(grid)) written++;
        return written;
    }

    static boolean fillOne(int[][] grid) {
        for (int row = 0; row < grid.length; row++) {
            for (int col = 0; col < grid.length; col++) {
                if (grid[row][col] != 0) continue;
                List<Integer> candidates = new ArrayList<>();
                for (int digit = 1; digit <= grid.length; digit++) {
                    if (fits(grid, row, col, digit)) candidates.add(digit);
                }
                if (candidates.size() == 1) {
                    grid[row][col] = candidates.getFirst();
                    return true;
                }
            }
        }
        return false;
    }

    /** Provided: whether a digit is not yet in a cell's row, column or box. */
    static boolean fits(int[][] grid, int row, int col, int digit) {
        int box = grid.length == 9 ? 3 : 2;
        int top = row / box * box;
        int left = col / box * box;
        for (int i = 0; i < grid.length; i++) {
            if (grid[row][i] == digit || grid[i][col] == digit) return false;
            if (grid[top + i / box][left + i % box] == digit) return false;
        }
        return true;
    }
}
