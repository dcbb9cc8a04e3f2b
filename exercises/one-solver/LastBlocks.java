// Find the rule that is missing from a Queens board's units.
//
// `units` lists the groups of cells that may hold one queen at most: the rows, the
// columns, the regions, and the 2x2 blocks that keep queens from touching. The search
// knows no rules but these.
//
// On most boards it is right. On some, two of its queens touch. The search is sound,
// so mend the data.

import java.util.ArrayList;
import java.util.List;

class LastBlocks {
    record Cell(int row, int col) {}

    static List<List<Cell>> units(String[] regions) {
        int size = regions.length;
        List<List<Cell>> units = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            units.add(block(i, 0, 1, size));
            units.add(block(0, i, size, 1));
            units.add(region(regions, (char) ('A' + i)));
        }
        for (Cell corner : block(0, 0, size - 2, size - 2)) {
            units.add(block(corner.row(), corner.col(), 2, 2));
        }
        return units;
    }

    /** Provided: the cells of a rectangle. */
    static List<Cell> block(int top, int left, int height, int width) {
        List<Cell> cells = new ArrayList<>();
        for (int i = 0; i < height * width; i++) {
            cells.add(new Cell(top + i / width, left + i % width));
        }
        return cells;
    }

    /** Provided: the cells with this letter. */
    static List<Cell> region(String[] regions, char letter) {
        List<Cell> cells = new ArrayList<>();
        for (Cell cell : block(0, 0, regions.length, regions.length)) {
            if (regions[cell.row()].charAt(cell.col()) == letter) cells.add(cell);
        }
        return cells;
    }

    /** Provided: whether no unit holds both this cell and a queen. */
    static boolean fits(List<List<Cell>> units, List<Integer> queens, Cell cell) {
        for (List<Cell> unit : units) {
            if (!unit.contains(cell)) continue;
            for (int row = 0; row < queens.size(); row++) {
                if (unit.contains(new Cell(row, queens.get(row)))) return false;
            }
        }
        return true;
    }

    /** Provided: the search. */
    static boolean solve(List<List<Cell>> units, List<Integer> queens, int size) {
        if (queens.size() == size) return true;
        for (int col = 0; col < size; col++) {
            if (fits(units, queens, new Cell(queens.size(), col))) {
                queens.add(col);
                if (solve(units, queens, size)) return true;
                queens.removeLast();
            }
        }
        return false;
    }
}
