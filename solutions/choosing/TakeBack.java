import java.util.ArrayDeque;
import java.util.Deque;

class TakeBack {
    final int[][] grid;

    /** Each cell as `row * size + col`. */
    final Deque<Integer> filled = new ArrayDeque<>();

    TakeBack(int[][] puzzle) {
        grid = puzzle;
    }

    void write(int row, int col, int digit) {
        grid[row][col] = digit;
        filled.push(row * grid.length + col);
    }

    void takeBack(int count) {
        for (int done = 0; done < count; done++) {
            int cell = filled.pop();
            grid[cell / grid.length][cell % grid.length] = 0;
        }
    }
}
