boolean fill(int cell) {
    if (cell == n * n) return true;
    int row = cell / n, col = cell % n;
    if (grid[row][col] != 0) return fill(cell + 1);
    for (int digit = 1; digit <= digits; digit++) {
        if (fits(row, col, digit)) {
            grid[row][col] = digit;
            if (fill(cell + 1)) return true;
            grid[row][col] = 0;
        }
    }
    return false;
}

fill(0)
