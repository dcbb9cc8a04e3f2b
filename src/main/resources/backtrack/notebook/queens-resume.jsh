boolean hasQueen(int row) {
    for (Cell queen : queens) {
        if (queen.row() == row) return true;
    }
    return false;
}

boolean solve(int row) {
    if (row == n) return true;
    if (hasQueen(row)) return solve(row + 1);
    for (int col = 0; col < n; col++) {
        Cell cell = new Cell(row, col);
        if (isSafe(cell)) {
            queens.add(cell);
            if (solve(row + 1)) return true;
            queens.removeLast();
        }
    }
    return false;
}

solve(0)
