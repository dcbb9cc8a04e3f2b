import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;

class QueensGenerator {
    record Cell(int row, int col) {}

    static String[] generate(int size, Random random) {
        while (true) {
            String[] regions = draw(size, random);
            if (count(regions, new ArrayList<>(), 2) == 1) return regions;
        }
    }

    /** Starts each region at a cell of its own row and column, and grows them all at once. */
    static String[] draw(int size, Random random) {
        List<Integer> columns = new ArrayList<>();
        for (int col = 0; col < size; col++) columns.add(col);
        Collections.shuffle(columns, random);
        char[][] letters = new char[size][size];
        List<Cell> growing = new ArrayList<>();
        for (int row = 0; row < size; row++) {
            Arrays.fill(letters[row], '.');
            letters[row][columns.get(row)] = (char) ('A' + row);
            growing.add(new Cell(row, columns.get(row)));
        }
        while (!growing.isEmpty()) {
            Cell cell = growing.remove(random.nextInt(growing.size()));
            for (Cell next : sides(cell, size)) {
                if (letters[next.row()][next.col()] != '.') continue;
                letters[next.row()][next.col()] = letters[cell.row()][cell.col()];
                growing.add(next);
            }
        }
        String[] rows = new String[size];
        for (int row = 0; row < size; row++) rows[row] = new String(letters[row]);
        return rows;
    }

    static int count(String[] regions, List<Integer> queens, int wanted) {
        if (queens.size() == regions.length) return 1;
        int total = 0;
        for (int col = 0; col < regions.length && total < wanted; col++) {
            if (isSafe(regions, queens, col)) {
                queens.add(col);
                total += count(regions, queens, wanted - total);
                queens.removeLast();
            }
        }
        return total;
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
