// puzzle: sudoku
// variable: state|next|start
// solutions: 1
// placements: 167
// solution: 765194328983275164241836579457321986698547231132968745829453617374619852516782493
// fault: ignored-result | if (result != null) return result; | ; | int[][] result = solved(next, pos + 1);
// fault: gives-up-early | if (result != null) return result; | return result;
// fault: overwrites-given | if (state[y][x] != 0) return solved(state, pos + 1); | ; | next[y][x] = n;
import java.util.Arrays;

public class SudokuCopy {
    static int[][] solved(int[][] state, int pos) {
        if (pos == 81) {
            return state;
        }
        int y = pos / 9, x = pos % 9;
        if (state[y][x] != 0) return solved(state, pos + 1);
        boolean[] seen = new boolean[10];
        for (int i = 0; i < 9; i++) {
            seen[state[y][i]] = true;
            seen[state[i][x]] = true;
            seen[state[y / 3 * 3 + i / 3][x / 3 * 3 + i % 3]] = true;
        }
        for (int n = 1; n <= 9; n++) {
            if (seen[n]) continue;
            int[][] next = new int[9][9];
            for (int i = 0; i < 9; i++) System.arraycopy(state[i], 0, next[i], 0, 9);
            next[y][x] = n;
            int[][] result = solved(next, pos + 1);
            if (result != null) return result;
        }
        return null;
    }

    public static void main(String[] args) {
        int[][] start = {
            {7, 6, 0, 1, 9, 0, 0, 0, 0},
            {0, 8, 3, 2, 7, 0, 1, 6, 0},
            {0, 4, 1, 0, 0, 0, 5, 0, 0},
            {4, 5, 7, 0, 2, 1, 0, 0, 6},
            {0, 9, 0, 5, 0, 0, 2, 3, 1},
            {0, 0, 2, 9, 6, 0, 0, 0, 0},
            {0, 0, 9, 0, 5, 3, 0, 0, 7},
            {0, 7, 0, 0, 0, 0, 0, 0, 2},
            {5, 0, 6, 7, 0, 2, 0, 0, 3}
        };
        System.out.println(Arrays.deepToString(solved(start, 0)));
    }
}
