import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

class TightestLine {
    record Cell(int row, int col) {}

    static List<Cell> choices(String[] regions, List<Cell> queens) {
        int size = regions.length;
        // A TreeMap keeps its keys in order. `putIfAbsent` stores a value only under a new key,
        // and `values()` gives the Lists without their keys.
        Map<String, List<Cell>> safe = new TreeMap<>();
        for (int i = 0; i < size * size; i++) {
            Cell cell = new Cell(i / size, i % size);
            for (String name : groupsOf(regions, cell)) {
                safe.putIfAbsent(name, new ArrayList<>());
                if (isSafe(regions, queens, cell)) safe.get(name).add(cell);
            }
        }
        for (Cell her : queens) {
            for (String name : groupsOf(regions, her)) safe.remove(name);
        }
        List<Cell> best = null;
        for (List<Cell> cells : safe.values()) {
            if (best == null || cells.size() < best.size()) best = cells;
        }
        return best;
    }

    static List<String> groupsOf(String[] regions, Cell cell) {
        String region = "region " + regionOf(regions, cell);
        return List.of("row " + cell.row(), "column " + cell.col(), region);
    }

    static char regionOf(String[] regions, Cell cell) {
        return regions[cell.row()].charAt(cell.col());
    }

    /** Provided: whether a cell is safe from queens that were placed in any order. */
    static boolean isSafe(String[] regions, List<Cell> queens, Cell cell) {
        for (Cell her : queens) {
            int down = Math.abs(her.row() - cell.row());
            int across = Math.abs(her.col() - cell.col());
            if (down == 0 || across == 0 || (down == 1 && across == 1)) return false;
            if (regionOf(regions, her) == regionOf(regions, cell)) return false;
        }
        return true;
    }

    /** Provided: the search. The tests count placements with a copy of their own. */
    static boolean solve(String[] regions, List<Cell> queens) {
        if (queens.size() == regions.length) return true;
        for (Cell cell : choices(regions, queens)) {
            queens.add(cell);
            if (solve(regions, queens)) return true;
            queens.removeLast();
        }
        return false;
    }
}
