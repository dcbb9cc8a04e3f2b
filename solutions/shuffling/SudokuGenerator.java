import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

class SudokuGenerator {
    static int[][] generate(int size, int holes, Random random) {
        int[][] grid = new int[size][size];
        fill(grid, 0, random);
        int dug = 0;
        for (int cell : shuffled(size * size, random)) {
            if (dug == holes) break;
            int digit = grid[cell / size][cell % size];
            grid[cell / size][cell % size] = 0;
            if (count(grid, 0, 2) == 1) dug++;
            else grid[cell / size][cell % size] = digit;
        }
        return grid;
    }

    static boolean fill(int[][] grid, int cell, Random random) {
        int size = grid.length;
        if (cell == size * size) return true;
        for (int pick : shuffled(size, random)) {
            if (fits(grid, cell / size, cell % size, pick + 1)) {
                grid[cell / size][cell % size] = pick + 1;
                if (fill(grid, cell + 1, random)) return true;
                grid[cell / size][cell % size] = 0;
            }
        }
        return false;
    }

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

    static List<Integer> shuffled(int count, Random random) {
        List<Integer> numbers = new ArrayList<>();
        for (int i = 0; i < count; i++) numbers.add(i);
        Collections.shuffle(numbers, random);
        return numbers;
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
