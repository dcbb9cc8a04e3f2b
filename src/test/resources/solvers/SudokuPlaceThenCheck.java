// puzzle: sudoku
// variable: m
// solutions: 1
// solution: 2341142332144132
// fault: forgotten-undo | m[i][j] = -1; | ; | m[i][j] = v;
// fault: illegal-placement/row | if (repeats(i, i + 1, 0, 4)) return false; | ; | m[i][j] = v;
// fault: skips-candidate | v <= 4 | v < 4
import java.util.HashSet;
import java.util.Set;

public class SudokuPlaceThenCheck {
    // -1 means not filled in yet
    static int[][] m = {
        {-1, -1, -1, -1},
        {-1, 4, 2, 3},
        {3, -1, 1, -1},
        {-1, -1, -1, -1}
    };

    static boolean repeats(int r0, int r1, int c0, int c1) {
        Set<Integer> seen = new HashSet<>();
        for (int r = r0; r < r1; r++)
            for (int c = c0; c < c1; c++)
                if (m[r][c] != -1 && !seen.add(m[r][c])) return true;
        return false;
    }

    static boolean stillValid(int i, int j) {
        if (repeats(i, i + 1, 0, 4)) return false;
        if (repeats(0, 4, j, j + 1)) return false;
        return !repeats(i / 2 * 2, i / 2 * 2 + 2, j / 2 * 2, j / 2 * 2 + 2);
    }

    static boolean backtrack() {
        for (int i = 0; i < 4; i++)
            for (int j = 0; j < 4; j++)
                if (m[i][j] == -1) {
                    for (int v = 1; v <= 4; v++) {
                        m[i][j] = v;
                        if (stillValid(i, j) && backtrack()) return true;
                        m[i][j] = -1;
                    }
                    return false;
                }
        return true;
    }

    public static void main(String[] args) {
        System.out.println(backtrack() + " " + java.util.Arrays.deepToString(m));
    }
}
