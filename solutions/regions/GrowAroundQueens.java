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
        List<Cell> growing = new ArrayList<>();
        for (int row = 0; row < size; row++) growing.add(new Cell(row, queens.get(row)));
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
