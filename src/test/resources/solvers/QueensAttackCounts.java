// puzzle: queens
// variable: pieces
// solutions: 4
// placements: 152
// solution: 1,3,5,0,2,4
// stdin: 6\n
// fault: partial-undo | mark(row, col, -1); | ; | mark(row, col, +1);
// fault: forgotten-undo | pieces[row][col] = 0; | ; | solve(row + 1);
// fault: skips-candidate | if (attacks[row][col] > 0) continue; | if (attacks[row][col] > 0||col == n - 1) continue;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;

public class QueensAttackCounts {
    static int n;
    static int[][] pieces, attacks;

    static void mark(int row, int col, int delta) {
        for (int r = row + 1; r < n; r++) {
            int d = r - row;
            attacks[r][col] += delta;
            if (col - d >= 0) attacks[r][col - d] += delta;
            if (col + d < n) attacks[r][col + d] += delta;
        }
    }

    static void solve(int row) {
        if (row == n) {
            System.out.println(Arrays.deepToString(pieces));
            return;
        }
        for (int col = 0; col < n; col++) {
            if (attacks[row][col] > 0) continue;
            pieces[row][col] = 1;
            mark(row, col, +1);
            solve(row + 1);
            mark(row, col, -1);
            pieces[row][col] = 0;
        }
    }

    public static void main(String[] args) throws IOException {
        n = Integer.parseInt(new BufferedReader(new InputStreamReader(System.in)).readLine().trim());
        pieces = new int[n][n];
        attacks = new int[n][n];
        solve(0);
    }
}
