import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

class AnySolution {
    static boolean solve(String[] regions, List<Integer> queens, Random random) {
        if (queens.size() == regions.length) return true;
        List<Integer> order = new ArrayList<>();
        for (int col = 0; col < regions.length; col++) order.add(col);
        Collections.shuffle(order, random);
        for (int col : order) {
            if (isSafe(regions, queens, col)) {
                queens.add(col);
                if (solve(regions, queens, random)) return true;
                queens.removeLast();
            }
        }
        return false;
    }

    /** Provided: whether the next row's queen may go in this column. */
    static boolean isSafe(String[] regions, List<Integer> queens, int col) {
        int row = queens.size();
        for (int above = 0; above < row; above++) {
            int hers = queens.get(above);
            if (hers == col) return false;
            if (regions[above].charAt(hers) == regions[row].charAt(col)) return false;
        }
        return row == 0 || Math.abs(queens.getLast() - col) > 1;
    }
}
