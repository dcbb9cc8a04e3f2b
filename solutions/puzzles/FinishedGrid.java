class FinishedGrid {
    static boolean isSolved(int[][] grid) {
        int size = grid.length;
        int box = 3;
        if (size == 4) box = 2;
        for (int i = 0; i < size; i++) {
            if (!hasEveryDigit(grid, i, 0, 1, size)) return false;
            if (!hasEveryDigit(grid, 0, i, size, 1)) return false;
            if (!hasEveryDigit(grid, i / box * box, i % box * box, box, box)) return false;
        }
        return true;
    }

    /** A row, a column and a box are all rectangles, so one method checks all three. */
    static boolean hasEveryDigit(int[][] grid, int top, int left, int height, int width) {
        boolean[] seen = new boolean[grid.length + 1];
        for (int row = top; row < top + height; row++) {
            for (int col = left; col < left + width; col++) {
                int digit = grid[row][col];
                if (digit == 0 || seen[digit]) return false;
                seen[digit] = true;
            }
        }
        return true;
    }
}
