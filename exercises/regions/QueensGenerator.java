// Write a whole Queens generator.
//
// `generate` should return a new board of size 4, 5 or 6, with a String for each
// row. It has `size` regions, lettered from A. Every region is in one piece, and the
// board has exactly one solution.
//
// Take all your chance from `random`: the same seed must give the same board, and
// other seeds other boards. You may copy in your own answers to other exercises.

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;

class QueensGenerator {
    record Cell(int row, int col) {}

    static String[] generate(int size, Random random) {
        // TODO: add any methods that you need.
        return new String[0];
    }

    /** Provided: the cells of the board that share a side with this one. */
    static List<Cell> sides(Cell cell, int size) {
        List<Cell> sides = new ArrayList<>();
        if (cell.row() > 0) sides.add(new Cell(cell.row() - 1, cell.col()));
        if (cell.col() > 0) sides.add(new Cell(cell.row(), cell.col() - 1));
        if (cell.row() < size - 1) sides.add(new Cell(cell.row() + 1, cell.col()));
        if (cell.col() < size - 1) sides.add(new Cell(cell.row(), cell.col() + 1));
        return sides;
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
