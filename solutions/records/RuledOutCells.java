import java.util.HashSet;
import java.util.Set;

class RuledOutCells {
    record Cell(int row, int col) {}

    static Set<Cell> ruledOut(String[] regions, Cell queen) {
        char region = regions[queen.row()].charAt(queen.col());
        Set<Cell> cells = new HashSet<>();
        for (int row = 0; row < regions.length; row++) {
            for (int col = 0; col < regions.length; col++) {
                Cell cell = new Cell(row, col);
                int down = Math.abs(row - queen.row());
                int across = Math.abs(col - queen.col());
                if (down == 0 || across == 0) cells.add(cell);
                if (down == 1 && across == 1) cells.add(cell);
                if (regions[row].charAt(col) == region) cells.add(cell);
            }
        }
        cells.remove(queen);
        return cells;
    }
}
