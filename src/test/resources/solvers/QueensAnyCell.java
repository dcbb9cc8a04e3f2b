// puzzle: queens
// variable: chess
// solutions: 2
// placements: 86
// solution: 1,3,0,2
// fault: forgotten-undo | chess[r][c] = false; | ; | combos(chess, left - 1, cell + 1);
// fault: illegal-placement/row | if (i == r) return false; | ; | chess[r][c] = true;
// unnamed: skips-candidate
// fault: skips-candidate | cell < n * n; | cell < n * n - 2;
public class QueensAnyCell {
    static int answers;

    // queens are identical, so each one goes somewhere after the one before
    static void combos(boolean[][] chess, int left, int from) {
        int n = chess.length;
        if (left == 0) {
            answers++;
            System.out.println(java.util.Arrays.deepToString(chess).replace("true", "Q").replace("false", "_"));
            return;
        }
        for (int cell = from; cell < n * n; cell++) {
            int r = cell / n, c = cell % n;
            if (isQueenSafe(chess, r, c)) {
                chess[r][c] = true;
                combos(chess, left - 1, cell + 1);
                chess[r][c] = false;
            }
        }
    }

    static boolean isQueenSafe(boolean[][] chess, int r, int c) {
        for (int i = 0; i < chess.length; i++)
            for (int j = 0; j < chess.length; j++) {
                if (!chess[i][j]) continue;
                if (i == r) return false;
                if (j == c) return false;
                if (i + j == r + c || i - j == r - c) return false;
            }
        return true;
    }

    public static void main(String[] args) {
        combos(new boolean[4][4], 4, 0);
        System.out.println(answers);
    }
}
