// Mend a recording that will not play backwards.
//
// `write` changes a cell of a Sudoku, and records the move with what the cell held
// before and after. `rewind` undoes every move, the latest first.
//
// After a rewind the grid should be as it was at the start, but it stays full of
// guesses. Look at the moves that are recorded.

import java.util.List;

class LateNote {
    record Move(int row, int col, int before, int after) {}

    static void write(int[][] grid, List<Move> moves, int row, int col, int digit) {
        grid[row][col] = digit;
        moves.add(new Move(row, col, grid[row][col], digit));
    }

    static void rewind(int[][] grid, List<Move> moves) {
        for (int i = moves.size() - 1; i >= 0; i--) {
            Move move = moves.get(i);
            grid[move.row()][move.col()] = move.before();
        }
    }
}
