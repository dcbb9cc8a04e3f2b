// puzzle: sudoku
// variable: board
// solutions: 1
// placements: 419
// solution: 254193867986527134317486259825349671479861325631752498163974582592618743748235916
// given: 2.4..3.6......71.....4.6...8..3..67..7986...56...5..9...3..45825926..7437482...16
// fault: partial-undo | cols[j] ^= bit; // release | ; | cols[j] |= bit;
// fault: illegal-placement/box | & ~boxes[b] & 0x1ff | & 0x1ff | board[i][j] =
// fault: missing-base-case | if (k == holes.size()) { | if (k > holes.size()) { | holes.get(k)
import java.util.ArrayList;
import java.util.List;

public class Solution {
    private final int[] rows = new int[9], cols = new int[9], boxes = new int[9];
    private final List<Integer> holes = new ArrayList<>();

    public void solveSudoku(char[][] board) {
        for (int r = 0; r < 9; r++) {
            for (int c = 0; c < 9; c++) {
                if (board[r][c] == '.') {
                    holes.add(r * 9 + c);
                } else {
                    int mask = 1 << (board[r][c] - '1');
                    rows[r] |= mask;
                    cols[c] |= mask;
                    boxes[r / 3 * 3 + c / 3] |= mask;
                }
            }
        }
        dfs(board, 0);
    }

    private boolean dfs(char[][] board, int k) {
        if (k == holes.size()) {
            return true;
        }
        int i = holes.get(k) / 9, j = holes.get(k) % 9, b = i / 3 * 3 + j / 3;
        for (int open = ~rows[i] & ~cols[j] & ~boxes[b] & 0x1ff; open != 0; open &= open - 1) {
            int bit = Integer.lowestOneBit(open);
            board[i][j] = (char) ('1' + Integer.numberOfTrailingZeros(bit));
            rows[i] |= bit;
            cols[j] |= bit;
            boxes[b] |= bit;
            if (dfs(board, k + 1)) return true;
            rows[i] ^= bit;
            cols[j] ^= bit; // release
            boxes[b] ^= bit;
            board[i][j] = '.';
        }
        return false;
    }
}
