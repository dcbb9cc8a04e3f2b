import java.util.List;

class LessThanGrid {
    record Cell(int row, int col) {}

    record Sign(Cell small, Cell large) {}

    static String verdict(int size, List<Sign> signs) {
        int found = count(new int[size][size], signs, 0);
        if (found == 0) return "none";
        return found == 1 ? "unique" : "many";
    }

    /** It stops once it has found two. */
    static int count(int[][] grid, List<Sign> signs, int cell) {
        int size = grid.length;
        if (cell == size * size) return 1;
        int row = cell / size;
        int col = cell % size;
        int total = 0;
        for (int digit = 1; digit <= size && total < 2; digit++) {
            if (isUsed(grid, row, col, digit)) continue;
            grid[row][col] = digit;
            if (keepsSigns(grid, signs)) total += count(grid, signs, cell + 1);
            grid[row][col] = 0;
        }
        return total;
    }

    static boolean isUsed(int[][] grid, int row, int col, int digit) {
        for (int i = 0; i < grid.length; i++) {
            if (grid[row][i] == digit || grid[i][col] == digit) return true;
        }
        return false;
    }

    static boolean keepsSigns(int[][] grid, List<Sign> signs) {
        for (Sign sign : signs) {
            int small = grid[sign.small().row()][sign.small().col()];
            int large = grid[sign.large().row()][sign.large().col()];
            if (large != 0 && small >= large) return false;
        }
        return true;
    }
}
