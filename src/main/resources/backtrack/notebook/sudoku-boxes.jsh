int n = grid.length;
int digits = n;
int boxHeight = (int) Math.sqrt(n);
int boxWidth = n / boxHeight;

boolean fits(int row, int col, int digit) {
    int top = row - row % boxHeight, left = col - col % boxWidth;
    for (int i = 0; i < n; i++) {
        if (grid[row][i] == digit || grid[i][col] == digit) return false;
        if (grid[top + i / boxWidth][left + i % boxWidth] == digit) return false;
    }
    return true;
}
