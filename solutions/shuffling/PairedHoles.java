import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

class PairedHoles {
    static void dig(int[][] grid, Random random) {
        List<Integer> firsts = new ArrayList<>();
        for (int cell = 0; cell < 8; cell++) firsts.add(cell);
        Collections.shuffle(firsts, random);
        for (int cell : firsts) {
            int row = cell / 4;
            int col = cell % 4;
            int digit = grid[row][col];
            int opposite = grid[3 - row][3 - col];
            grid[row][col] = 0;
            grid[3 - row][3 - col] = 0;
            if (count(grid, 0, 2) != 1) {
                grid[row][col] = digit;
                grid[3 - row][3 - col] = opposite;
            }
        }
    }

    /** Provided: the number of solutions from this cell on, but no more than `wanted`. */
    static int count(int[][] grid, int cell, int wanted) {
        int size = grid.length;
        if (cell == size * size) return 1;
        int row = cell / size;
        int col = cell % size;
        if (grid[row][col] != 0) return count(grid, cell + 1, wanted);
        int total = 0;
        for (int digit = 1; digit <= size && total < wanted; digit++) {
            if (fits(grid, row, col, digit)) {
                grid[row][col] = digit;
                total += count(grid, cell + 1, wanted - total);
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
