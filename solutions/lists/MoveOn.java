import java.util.List;

class MoveOn {
    static boolean moveOn(List<Integer> queens, int size) {
        while (!queens.isEmpty()) {
            int col = queens.removeLast();
            if (col + 1 < size) {
                queens.add(col + 1);
                return true;
            }
        }
        return false;
    }

    /** Provided: a search that calls your `moveOn`. */
    static boolean solve(String[] regions, List<Integer> queens) {
        queens.add(0);
        while (true) {
            if (latestIsSafe(regions, queens)) {
                if (queens.size() == regions.length) return true;
                queens.add(0);
            } else if (!moveOn(queens, regions.length)) {
                return false;
            }
        }
    }

    /** Provided: whether the latest queen breaks no rule. */
    static boolean latestIsSafe(String[] regions, List<Integer> queens) {
        int row = queens.size() - 1;
        int col = queens.getLast();
        for (int above = 0; above < row; above++) {
            int hers = queens.get(above);
            if (hers == col) return false;
            if (regions[above].charAt(hers) == regions[row].charAt(col)) return false;
            if (above == row - 1 && Math.abs(hers - col) == 1) return false;
        }
        return true;
    }
}
