List<Integer> queens = new ArrayList<>();

boolean isSafe(int row, int col) {
    for (int above = 0; above < row; above++) {
        int across = Math.abs(queens.get(above) - col);
        if (across == 0 || across == row - above) return false;
    }
    return true;
}

boolean solve(int row) {
    if (row == n) return true;
    for (int col = 0; col < n; col++) {
        if (isSafe(row, col)) {
            queens.add(col);
            if (solve(row + 1)) return true;
            queens.removeLast();
        }
    }
    return false;
}

solve(0)
