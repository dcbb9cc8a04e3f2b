import java.util.List;

class ClassicQueens {
    static boolean solve(int n, List<Integer> queens) {
        int row = queens.size();
        if (row == n) return true;
        for (int col = 0; col < n; col++) {
            if (isSafe(queens, row, col)) {
                queens.add(col);
                if (solve(n, queens)) return true;
                queens.removeLast();
            }
        }
        return false;
    }

    /** Provided: whether no queen above shares this cell's column or one of its diagonals. */
    static boolean isSafe(List<Integer> queens, int row, int col) {
        for (int above = 0; above < row; above++) {
            int across = Math.abs(queens.get(above) - col);
            if (across == 0 || across == row - above) return false;
        }
        return true;
    }
}
