import java.util.Deque;

class UndoButton {
    static void write(int[][] grid, Deque<Integer> history, int cell, int digit) {
        int size = grid.length;
        history.push(grid[cell / size][cell % size]);
        history.push(cell);
        grid[cell / size][cell % size] = digit;
    }

    static void undo(int[][] grid, Deque<Integer> history) {
        if (history.isEmpty()) return;
        // They come off in the opposite order to that in which they went on.
        int cell = history.pop();
        int before = history.pop();
        grid[cell / grid.length][cell % grid.length] = before;
    }
}
