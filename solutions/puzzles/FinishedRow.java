class FinishedRow {
    static boolean isFinished(int[][] grid, int row) {
        boolean[] seen = new boolean[grid.length + 1];
        for (int col = 0; col < grid.length; col++) {
            int digit = grid[row][col];
            if (digit == 0) return false;
            if (seen[digit]) return false;
            seen[digit] = true;
        }
        return true;
    }
}
