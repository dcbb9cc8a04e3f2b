class TightestCell {
    static int nextCell(int[][] grid) {
        int size = grid.length;
        int tightest = -1;
        int fewest = size + 1;
        for (int cell = 0; cell < size * size; cell++) {
            if (grid[cell / size][cell % size] != 0) continue;
            int count = 0;
            for (int digit = 1; digit <= size; digit++) {
                if (fits(grid, cell / size, cell % size, digit)) count++;
            }
            if (count < fewest) {
                fewest = count;
                tightest = cell;
            }
        }
        return tightest;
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

    /** Provided: the search. The tests count placements with a copy of their own. */
    static boolean fill(int[][] grid) {
        int cell = nextCell(grid);
        if (cell == -1) return true;
        int row = cell / grid.length;
        int col = cell % grid.length;
        for (int digit = 1; digit <= grid.length; digit++) {
            if (fits(grid, row, col, digit)) {
                grid[row][col] = digit;
                if (fill(grid)) return true;
                grid[row][col] = 0;
            }
        }
        return false;
    }
}
