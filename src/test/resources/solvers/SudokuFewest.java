// puzzle: sudoku
// variable: values
// solutions: 1
// placements: 55
// solution: 278651394965384712341297586829536471657419238134728965786945123492163857513872649
// fault: forgotten-undo | values[bestRow][bestCol] = 0; | ; | if (search()) return true;
// fault: gives-up-early | if (search()) return true; | if (search()) return true; else { values[bestRow][bestCol] = 0; if (best.size() > 1) return false; }
// fault: illegal-placement/column | left.remove(values[i][c]); | ; | values[bestRow][bestCol] = digit;
package sudoku;

import java.util.*;

public class SudokuFewest {
    private final int[][] values;

    SudokuFewest(String... lines) {
        values = new int[9][];
        for (int i = 0; i < 9; i++) values[i] = lines[i].chars().map(ch -> ch - '0').toArray();
    }

    Set<Integer> candidates(int r, int c) {
        Set<Integer> left = new TreeSet<>(List.of(1, 2, 3, 4, 5, 6, 7, 8, 9));
        for (int i = 0; i < 9; i++) {
            left.remove(values[r][i]);
            left.remove(values[i][c]);
            left.remove(values[r - r % 3 + i / 3][c - c % 3 + i % 3]);
        }
        return left;
    }

    boolean search() {
        Set<Integer> best = null;
        int bestRow = -1, bestCol = -1;
        for (int r = 0; r < 9; r++) {
            for (int c = 0; c < 9; c++) {
                if (values[r][c] != 0) continue;
                Set<Integer> options = candidates(r, c);
                if (best == null || options.size() < best.size()) {
                    best = options;
                    bestRow = r;
                    bestCol = c;
                }
            }
        }
        if (best == null) {
            return true;
        }
        for (int digit : best) {
            values[bestRow][bestCol] = digit;
            if (search()) return true;
            values[bestRow][bestCol] = 0;
        }
        return false;
    }

    public static void main(String[] args) {
        SudokuFewest s = new SudokuFewest(
            "070650004",
            "060304702",
            "300200500",
            "800000400",
            "000009000",
            "034020060",
            "700945123",
            "402060807",
            "013000009");
        System.out.println(s.search());
        System.out.println(Arrays.deepToString(s.values));
    }
}
