// Finish a chessboard on which some queens are pinned in place.
//
// `columns` has an entry for each row: the column of its queen, or -1 if it has none
// yet. The queens that are there at the start may be in any rows, and must not move.
// They do not attack each other.
//
// `solve(columns, row)` should give a queen to each empty row, from `row` down, and
// return true. If that cannot be done, it should return false, and leave the array as
// it found it. The tests call `solve(columns, 0)`.

class PinnedQueens {
    static boolean solve(int[] columns, int row) {
        if (row == columns.length) return true;
        // TODO: a row that has a queen, and then a row that has none.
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
