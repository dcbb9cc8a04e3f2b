class PinnedQueens {
    static boolean solve(int[] columns, int row) {
        if (row == columns.length) return true;
        if (columns[row] != -1) return solve(columns, row + 1);
        for (int col = 0; col < columns.length; col++) {
            if (isSafe(columns, row, col)) {
                columns[row] = col;
                if (solve(columns, row + 1)) return true;
                columns[row] = -1;
            }
        }
        return false;
    }

    /** Provided: whether no queen of another row, above or below, attacks this cell. */
    static boolean isSafe(int[] columns, int row, int col) {
        for (int other = 0; other < columns.length; other++) {
            if (other == row || columns[other] == -1) continue;
            int across = Math.abs(columns[other] - col);
            if (across == 0 || across == Math.abs(other - row)) return false;
        }
        return true;
    }
}
