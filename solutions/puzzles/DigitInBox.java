class DigitInBox {
    static boolean inBox(int[][] grid, int row, int col, int digit) {
        int box = 3;
        if (grid.length == 4) box = 2;
        int top = row / box * box;
        int left = col / box * box;
        for (int down = 0; down < box; down++) {
            for (int across = 0; across < box; across++) {
                if (grid[top + down][left + across] == digit) return true;
            }
        }
        return false;
    }
}
