int n = grid.length;
int digits = n;

boolean fits(int row, int col, int digit) {
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            if (grid[r][c] != digit) continue;
            if (r == row || c == col || boxes[r].charAt(c) == boxes[row].charAt(col)) return false;
        }
    }
    return true;
}
