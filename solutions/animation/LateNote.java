import java.util.List;

class LateNote {
    record Move(int row, int col, int before, int after) {}

    static void write(int[][] grid, List<Move> moves, int row, int col, int digit) {
        moves.add(new Move(row, col, grid[row][col], digit));
        grid[row][col] = digit;
    }

    static void rewind(int[][] grid, List<Move> moves) {
        for (int i = moves.size() - 1; i >= 0; i--) {
            Move move = moves.get(i);
            grid[move.row()][move.col()] = move.before();
        }
    }
}
