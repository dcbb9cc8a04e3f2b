// puzzle: sudoku
// variable: board
// solutions: 1
// placements: 317
// solution: 961534278583762941472981356295417863817693524346258197129346785658179432734825619
// given: ...534.78.83..2...472.81.5..95..7.6.8.7..3.........1.712.3...85..817.43273.8.56.9
// fault: illegal-placement/row | if (board[r][k] == d) return false; | ; | board[r][c] = d;
// fault: ignored-result | if (fill(board, r, c + 1)) return true; | fill(board, r, c + 1);
// fault: no-progress | if (board[r][c] != '.') return fill(board, r, c + 1); | if (board[r][c] != '.') return fill(board, r, c);
// fault: missing-base-case | if (r == 9) { | if (r == 10) { | board[r][c] != '.'
class Solution {
    public void solveSudoku(char[][] board) {
        fill(board, 0, 0);
    }

    private boolean fill(char[][] board, int r, int c) {
        if (r == 9) {
            return true;
        }
        if (c == 9) return fill(board, r + 1, 0);
        if (board[r][c] != '.') return fill(board, r, c + 1);
        for (char d = '1'; d <= '9'; d++) {
            if (!valid(board, r, c, d)) continue;
            board[r][c] = d;
            if (fill(board, r, c + 1)) return true;
            board[r][c] = '.';
        }
        return false;
    }

    private boolean valid(char[][] board, int r, int c, char d) {
        for (int k = 0; k < 9; k++) {
            if (board[r][k] == d) return false;
            if (board[k][c] == d) return false;
            if (board[3 * (r / 3) + k / 3][3 * (c / 3) + k % 3] == d) return false;
        }
        return true;
    }
}
