// Write a whole Queens solver.
//
// `regions` has a String for each row, with a letter for each cell's region. The
// board needs one queen in each row, column and region. No two may touch, not
// even at a corner. Long diagonals do not matter.
//
// `solve` should return the column of each row's queen, or an empty list if there
// is no solution. Undo, overwrite or copy: the style is yours. Add any methods
// that you need.

import java.util.ArrayList;
import java.util.List;

class QueensSolver {
    static List<Integer> solve(String[] regions) {
        List<Integer> queens = new ArrayList<>();
        // TODO: search.
        return queens;
    }
}
