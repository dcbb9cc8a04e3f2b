class Forgetful {
    boolean solveSudoku(int[][] grid) {
        for (int cell = 0; cell < 16; cell++) {
            int row = cell / 4, col = cell % 4;
            if (grid[row][col] != 0) continue;
            for (int digit = 1; digit <= 4; digit++) {
                if (fits(grid, row, col, digit)) {
                    grid[row][col] = digit;
                    if (solveSudoku(grid)) return true;
                }
            }
            return false;
        }
        return true;
    }

    boolean fits(int[][] grid, int row, int col, int digit) {
        for (int i = 0; i < 4; i++) {
            if (grid[row][i] == digit || grid[i][col] == digit) return false;
            if (grid[row / 2 * 2 + i / 2][col / 2 * 2 + i % 2] == digit) return false;
        }
        return true;
    }
}
