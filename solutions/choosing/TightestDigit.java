class TightestDigit {
    static int tightest(int[][] grid, int row) {
        int best = 0;
        int fewest = grid.length + 1;
        for (int digit = 1; digit <= grid.length; digit++) {
            boolean missing = true;
            int places = 0;
            for (int col = 0; col < grid.length; col++) {
                if (grid[row][col] == digit) missing = false;
                if (grid[row][col] == 0 && fits(grid, row, col, digit)) places++;
            }
            if (missing && places < fewest) {
                best = digit;
                fewest = places;
            }
        }
        return best;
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
