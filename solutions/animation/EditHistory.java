import java.util.ArrayDeque;
import java.util.Deque;

class EditHistory {
    record Edit(int row, int col, int before, int after) {}

    final int[][] grid;
    private final Deque<Edit> past = new ArrayDeque<>();
    private final Deque<Edit> future = new ArrayDeque<>();

    EditHistory(int[][] grid) {
        this.grid = grid;
    }

    void write(int row, int col, int digit) {
        if (grid[row][col] == digit) return;
        past.push(new Edit(row, col, grid[row][col], digit));
        future.clear();
        grid[row][col] = digit;
    }

    void undo() {
        if (past.isEmpty()) return;
        Edit edit = past.pop();
        grid[edit.row()][edit.col()] = edit.before();
        future.push(edit);
    }

    void redo() {
        if (future.isEmpty()) return;
        Edit edit = future.pop();
        grid[edit.row()][edit.col()] = edit.after();
        past.push(edit);
    }
}
