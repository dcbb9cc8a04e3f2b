import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

class OnlyPlace {
    record Cell(int row, int col) {}

    static Map<Integer, Cell> onlyPlaces(int[][] grid, int row) {
        Map<Integer, Cell> only = new HashMap<>();
        for (int digit = 1; digit <= grid.length; digit++) {
            List<Cell> places = new ArrayList<>();
            for (int col = 0; col < grid.length; col++) {
                if (grid[row][col] == 0 && fits(grid, row, col, digit)) {
                    places.add(new Cell(row, col));
                }
            }
            if (places.size() == 1) only.put(digit, places.get(0));
        }
        return only;
    }

    /** Provided: whether a digit is not yet in a cell's row, column or box. */
    static boolean fits(int[][] grid, int row, int col, int digit) {
        int box = grid.length == 9 ? 3 : 2;
        int top = row / box * box;
        int left = col / box * box;
        for (int i = 0; i < grid.length; i++) {
            if (grid[row][i] == digit || grid[i][col] == digit) return false;
            if (grid[top + i / box][left + i % box] == digit) return false;
        }
        return true;
    }
}
