// Grow a board around its answer.
//
// `queens` has a column for each row. `grow` should return a board, with a String
// for each row, where row 0's queen is in region A, row 1's is in B, and so on.
// Every cell is in a region, and every region is in one piece.
//
// The queens' own cells are painted for you. Grow the regions outwards from them,
// with `random`, so that another seed gives other shapes.

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

class GrowAroundQueens {
    record Cell(int row, int col) {}

    static String[] grow(List<Integer> queens, Random random) {
        int size = queens.size();
        char[][] letters = new char[size][size];
        for (int row = 0; row < size; row++) {
            Arrays.fill(letters[row], '.');
            letters[row][queens.get(row)] = (char) ('A' + row);
        }
        // TODO: paint every cell that is still a dot.
        String[] rows = new String[size];
        for (int row = 0; row < size; row++) rows[row] = new String(letters[row]);
        return rows;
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
}
