import java.util.HashSet;
import java.util.Set;

class Candidates {
    static Set<Integer> candidates(int[][] grid, int row, int col) {
        Set<Integer> left = new HashSet<>();
        for (int digit = 1; digit <= grid.length; digit++) {
            left.add(digit);
        }
        int box = grid.length == 9 ? 3 : 2;
        int top = row / box * box;
        int start = col / box * box;
        for (int i = 0; i < grid.length; i++) {
            left.remove(grid[row][i]);
            left.remove(grid[i][col]);
            left.remove(grid[top + i / box][start + i % box]);
        }
        return left;
    }

    /** Provided: a search that calls your `candidates`. You need not read it yet. */
    static boolean fill(int[][] grid, int cell) {
        int size = grid.length;
        if (cell == size * size) return true;
        int row = cell / size;
        int col = cell % size;
        if (grid[row][col] != 0) return fill(grid, cell + 1);
        Set<Integer> allowed = candidates(grid, row, col);
        for (int digit = 1; digit <= size; digit++) {
            if (allowed.contains(digit)) {
                grid[row][col] = digit;
                if (fill(grid, cell + 1)) return true;
                grid[row][col] = 0;
            }
        }
        return false;
    }
}
