// Notice two queens that touch, whichever way they lean.
//
// `queens` has a column for each row: {2, 0, 3} means a queen on row 0, column 2,
// another on row 1, column 0, and a third on row 2, column 3. No two share a column.
//
// `anyTouch` should say whether two queens touch at a corner. It notices some
// pairs, and misses others. One line is wrong. Fix it.

class TouchingRows {
    static boolean anyTouch(int[] queens) {
        for (int row = 1; row < queens.length; row++) {
            int across = queens[row] - queens[row - 1];
            if (across == 1) return true;
        }
        return false;
    }
}
