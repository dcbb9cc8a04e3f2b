import java.util.ArrayList;
import java.util.List;

class SpareGivens {
    static boolean isUnique(int[][] grid) {
        return countUpTo(grid, 0, 2) == 1;
    }

    static List<Integer> spare(int[][] grid) {
        int size = grid.length;
        List<Integer> spare = new ArrayList<>();
        for (int cell = 0; cell < size * size; cell++) {
            int given = grid[cell / size][cell % size];
            if (given == 0) continue;
            grid[cell / size][cell % size] = 0;
            if (isUnique(grid)) spare.add(cell);
            grid[cell / size][cell % size] = given;
        }
        return spare;
    }

    static int countUpTo(int[][] grid, int cell, int wanted) {
        int size = grid.length;
        if (cell == size * size) return 1;
        int row = cell / size;
        int col = cell % size;
        if (grid[row][col] != 0) return countUpTo(grid, cell + 1, wanted);
        int total = 0;
        for (int digit = 1; digit <= size && total < wanted; digit++) {
            if (fits(grid, row, col, digit)) {
                grid[row][col] = digit;
                total += countUpTo(grid, cell + 1, wanted - total);
                grid[row][col] = 0;
            }
        }
        return total;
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
