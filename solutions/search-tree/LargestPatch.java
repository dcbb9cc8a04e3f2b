import java.util.HashSet;
import java.util.Set;

class LargestPatch {
    record Cell(int row, int col) {}

    static int largest(int[][] grid) {
        Set<Cell> seen = new HashSet<>();
        int best = 0;
        for (int row = 0; row < grid.length; row++) {
            for (int col = 0; col < grid.length; col++) {
                best = Math.max(best, patch(grid, row, col, seen));
            }
        }
        return best;
    }

    static int patch(int[][] grid, int row, int col, Set<Cell> seen) {
        if (row < 0 || row >= grid.length || col < 0 || col >= grid.length) return 0;
        if (grid[row][col] != 0 || !seen.add(new Cell(row, col))) return 0;
        int total = 1;
        total += patch(grid, row - 1, col, seen);
        total += patch(grid, row + 1, col, seen);
        total += patch(grid, row, col - 1, seen);
        total += patch(grid, row, col + 1, seen);
        return total;
    }
}
