// puzzle: queens
// variable: columns
// solutions: 16
// placements: 221
// solution: 1,3,0,2
// fault: aliased-solution | results.add(columns.clone()); | results.add(columns);
// fault: illegal-placement/diagonal | int r = 0; r < row; r++ | int r = Math.max(0, row - 2); r < row; r++ | columns[row] = col;
// fault: partial-undo | taken.clear(col); | ; | taken.set(col);
package com.example.puzzles;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

public class QueensManySizes {
    public static void main(String[] args) {
        for (int size = 4; size <= 6; size++) {
            int[] columns = new int[size];
            Arrays.fill(columns, -1);
            List<int[]> results = new ArrayList<>();
            placeQueens(0, columns, new BitSet(), results);
            System.out.printf("%d queens: %d solutions%n", size, results.size());
            for (int[] result : results) System.out.println("  " + Arrays.toString(result));
        }
    }

    private static void placeQueens(int row, int[] columns, BitSet taken, List<int[]> results) {
        if (row == columns.length) {
            results.add(columns.clone());
            return;
        }
        for (int col = taken.nextClearBit(0); col < columns.length; col = taken.nextClearBit(col + 1)) {
            if (onDiagonal(columns, row, col)) continue;
            columns[row] = col;
            taken.set(col);
            placeQueens(row + 1, columns, taken, results);
            taken.clear(col);
            columns[row] = -1;
        }
    }

    private static boolean onDiagonal(int[] columns, int row, int col) {
        for (int r = 0; r < row; r++) {
            if (Math.abs(columns[r] - col) == row - r) return true;
        }
        return false;
    }
}
