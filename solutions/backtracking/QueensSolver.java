import java.util.ArrayList;
import java.util.List;

class QueensSolver {
    static List<Integer> solve(String[] regions) {
        List<Integer> queens = new ArrayList<>();
        // A search that fails leaves the list as it found it: empty.
        search(regions, queens, 0);
        return queens;
    }

    static boolean search(String[] regions, List<Integer> queens, int row) {
        if (row == regions.length) return true;
        for (int col = 0; col < regions.length; col++) {
            if (isFree(regions, queens, row, col)) {
                queens.add(col);
                if (search(regions, queens, row + 1)) return true;
                queens.removeLast();
            }
        }
        return false;
    }

    static boolean isFree(String[] regions, List<Integer> queens, int row, int col) {
        for (int above = 0; above < row; above++) {
            int other = queens.get(above);
            if (other == col) return false;
            if (regions[above].charAt(other) == regions[row].charAt(col)) return false;
            if (above == row - 1 && Math.abs(other - col) == 1) return false;
        }
        return true;
    }
}
