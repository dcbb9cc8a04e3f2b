class FillSudoku {
    static boolean fill(int[][] grid, int cell) {
        int size = grid.length;
        if (cell == size * size) return true;
        int row = cell / size;
        int col = cell % size;
        if (grid[row][col] != 0) return fill(grid, cell + 1);
        for (int digit = 1; digit <= size; digit++) {
            if (fits(grid, row, col, digit)) {
                grid[row][col] = digit;
                if (fill(grid, cell + 1)) return true;
                grid[row][col] = 0;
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
