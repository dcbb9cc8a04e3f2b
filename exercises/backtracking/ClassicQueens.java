// Choose, explore and undo, to put n queens on a chessboard.
//
// `queens` has a column for each row so far. `solve` should fill the other rows
// and return true, with the queens still in the list. If that cannot be done, it
// should return false, and leave the list as it found it.
//
// Write the three missing lines.

import java.util.List;

class ClassicQueens {
    static boolean solve(int n, List<Integer> queens) {
        int row = queens.size();
        if (row == n) return true;
        for (int col = 0; col < n; col++) {
            if (isSafe(queens, row, col)) {
                // TODO: choose.
                // TODO: explore.
                // TODO: undo.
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
