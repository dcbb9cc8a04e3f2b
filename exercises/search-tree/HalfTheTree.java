// Count a chessboard's 92 solutions in half of the 2,056 placements.
//
// In classic Queens, no two queens share a row, a column or a diagonal. The tree has
// a branch for each column of the top row. `weight` tells the search how many times
// to count the solutions in that branch. A branch of weight 0 is never walked.
//
// For now every weight is 1. Change `weight` so that the count stays right on boards
// of every size, odd or even, while the search walks only about half of the tree.
// The tests count placements, and never seconds.

import java.util.List;

class HalfTheTree {
    static int weight(int size, int col) {
        return 1;
    }

    /** Provided: the search. The tests count placements with a copy of their own. */
    static int count(int size, List<Integer> queens) {
        if (queens.size() == size) return 1;
        int total = 0;
        for (int col = 0; col < size; col++) {
            int times = 1;
            if (queens.isEmpty()) times = weight(size, col);
            if (times != 0 && isSafe(queens, col)) {
                queens.add(col);
                total += times * count(size, queens);
                queens.removeLast();
            }
        }
        return total;
    }

    /** Provided: whether the next row's queen may go in this column. */
    static boolean isSafe(List<Integer> queens, int col) {
        for (int above = 0; above < queens.size(); above++) {
            int across = Math.abs(queens.get(above) - col);
            if (across == 0 || across == queens.size() - above) return false;
        }
        return true;
    }
}
