// puzzle: sudoku
// variable: digits
// solutions: 2
// placements: 461
// solution: 914672583756983124328154679497825361862341957531796248243517896179268435685439712
// fault: partial-undo | inRow.get(r).remove(d); | ; | inRow.get(r).add(d);
// fault: aliased-solution | solutions.add(grid.snapshot()); | solutions.add(grid.digits);
// fault: forgotten-undo | grid.erase(r, c, d); | ; | collect(grid, r * 9 + c + 1);
package edu.cs2.sudoku;

import java.util.*;

public class SudokuSets {
    static final List<int[][]> solutions = new ArrayList<>();

    public static void main(String[] args) {
        Grid grid = new Grid("014602580756980000000150609490000060060000057001090240203507896100000400600000000");
        collect(grid, 0);
        System.out.println(solutions.size() == 1 ? "unique" : solutions.size() + " solutions");
        for (int[][] s : solutions) System.out.println(Arrays.deepToString(s));
    }

    static void collect(Grid grid, int from) {
        int at = from;
        while (at < 81 && grid.digits[at / 9][at % 9] != 0) at++;
        if (at == 81) {
            solutions.add(grid.snapshot());
            return;
        }
        int r = at / 9, c = at % 9;
        for (int d = 1; d <= 9; d++) {
            if (grid.accepts(r, c, d)) {
                grid.write(r, c, d);
                collect(grid, r * 9 + c + 1);
                grid.erase(r, c, d);
            }
        }
    }
}

class Grid {
    final int[][] digits = new int[9][9];
    private final List<Set<Integer>> inRow = new ArrayList<>(), inCol = new ArrayList<>(), inBox = new ArrayList<>();

    Grid(String text) {
        for (int i = 0; i < 9; i++) {
            inRow.add(new HashSet<>());
            inCol.add(new HashSet<>());
            inBox.add(new HashSet<>());
        }
        for (int i = 0; i < 81; i++) if (text.charAt(i) != '0') write(i / 9, i % 9, text.charAt(i) - '0');
    }

    boolean accepts(int r, int c, int d) {
        return !inRow.get(r).contains(d) && !inCol.get(c).contains(d) && !inBox.get(r / 3 * 3 + c / 3).contains(d);
    }

    void write(int r, int c, int d) {
        digits[r][c] = d;
        inRow.get(r).add(d);
        inCol.get(c).add(d);
        inBox.get(r / 3 * 3 + c / 3).add(d);
    }

    void erase(int r, int c, int d) {
        digits[r][c] = 0;
        inRow.get(r).remove(d);
        inCol.get(c).remove(d);
        inBox.get(r / 3 * 3 + c / 3).remove(d);
    }

    int[][] snapshot() {
        int[][] copy = new int[9][];
        Arrays.setAll(copy, i -> digits[i].clone());
        return copy;
    }
}
