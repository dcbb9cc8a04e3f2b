import java.util.List;

class HalfTheTree {
    static int weight(int size, int col) {
        int mirror = size - 1 - col;
        if (col < mirror) return 2;
        if (col == mirror) return 1;
        return 0;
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
