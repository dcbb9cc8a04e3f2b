int n = grid.length;
int boxHeight = (int) Math.sqrt(digits);
int boxWidth = digits / boxHeight;

// Whether a digit fits in the grid whose top left corner is given.
boolean fitsGrid(int top, int left, int row, int col, int digit) {
    int down = row - top, across = col - left, last = digits - 1;
    if (down < 0 || down > last || across < 0 || across > last) return true;
    int boxTop = row - row % boxHeight, boxLeft = col - col % boxWidth;
    for (int i = 0; i < digits; i++) {
        if (grid[row][left + i] == digit || grid[top + i][col] == digit) return false;
        if (grid[boxTop + i / boxWidth][boxLeft + i % boxWidth] == digit) return false;
        if (!diagonals) continue;
        if (down == across && grid[top + i][left + i] == digit) return false;
        if (down + across == last && grid[top + i][left + last - i] == digit) return false;
    }
    return true;
}

boolean fits(int row, int col, int digit) {
    for (int[] corner : corners) {
        if (!fitsGrid(corner[0], corner[1], row, col, digit)) return false;
    }
    return true;
}
