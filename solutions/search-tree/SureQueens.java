import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

class SureQueens {
    record Cell(int row, int col) {}

    static Set<Cell> sure(String[] regions) {
        List<Set<Cell>> solutions = new ArrayList<>();
        collect(regions, new ArrayList<>(), solutions);
        if (solutions.isEmpty()) return new HashSet<>();
        Set<Cell> sure = new HashSet<>(solutions.getFirst());
        for (Set<Cell> solution : solutions) sure.retainAll(solution);
        return sure;
    }

    static void collect(String[] regions, List<Integer> queens, List<Set<Cell>> solutions) {
        if (queens.size() == regions.length) {
            Set<Cell> cells = new HashSet<>();
            for (int row = 0; row < queens.size(); row++) cells.add(new Cell(row, queens.get(row)));
            solutions.add(cells);
            return;
        }
        for (int col = 0; col < regions.length; col++) {
            if (isFree(regions, queens, col)) {
                queens.add(col);
                collect(regions, queens, solutions);
                queens.removeLast();
            }
        }
    }

    /** Provided: whether the next row's queen may go in this column. */
    static boolean isFree(String[] regions, List<Integer> queens, int col) {
        int row = queens.size();
        for (int above = 0; above < row; above++) {
            int hers = queens.get(above);
            if (hers == col) return false;
            if (regions[above].charAt(hers) == regions[row].charAt(col)) return false;
        }
        return row == 0 || Math.abs(queens.getLast() - col) > 1;
    }
}
