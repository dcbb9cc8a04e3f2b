// The empty cell that the fewest digits fit, or -1 if the grid is full.
int tightestCell() {
    int tightest = -1, fewest = digits + 1;
    for (int cell = 0; cell < n * n && fewest > 0; cell++) {
        if (grid[cell / n][cell % n] != 0) continue;
        int count = 0;
        for (int digit = 1; digit <= digits && count < fewest; digit++) {
            if (fits(cell / n, cell % n, digit)) count++;
        }
        if (count < fewest) {
            fewest = count;
            tightest = cell;
        }
    }
    return tightest;
}

boolean fill() {
    int cell = tightestCell();
    if (cell < 0) return true;
    int row = cell / n, col = cell % n;
    for (int digit = 1; digit <= digits; digit++) {
        if (fits(row, col, digit)) {
            grid[row][col] = digit;
            if (fill()) return true;
            grid[row][col] = 0;
        }
    }
    return false;
}

fill()
