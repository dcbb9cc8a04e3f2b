int n = grid.length;
int last = digits - 1;
int boxHeight = (int) Math.sqrt(digits);
int boxWidth = digits / boxHeight;

boolean fitsGrid(int top, int left, int row, int col, int digit) {
    int down = row - top, across = col - left;
    if (down < 0 || down > last) return true;
    if (across < 0 || across > last) return true;
    boolean falling = diagonals && down == across;
    boolean rising = diagonals && down + across == last;
    for (int i = 0; i < digits; i++) {
        int r = row - row % boxHeight + i / boxWidth;
        int c = col - col % boxWidth + i % boxWidth;
        if (grid[row][left + i] == digit
            || grid[top + i][col] == digit
            || grid[r][c] == digit
            || falling && grid[top + i][left + i] == digit
            || rising && grid[top + i][left + last - i] == digit) {
            return false;
        }
    }
    return true;
}

// A cell may lie in two grids, and must fit both.
boolean fits(int row, int col, int digit) {
    for (int[] at : corners) {
        if (!fitsGrid(at[0], at[1], row, col, digit)) return false;
    }
    return true;
}
