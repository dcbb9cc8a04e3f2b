// puzzle: queens
// variable: partial|longer
// solutions: 1
// placements: 31
// solution: 1,3,5,0,2,4
// fault: ignored-result | if (answer != null) return answer; | ; | int[] answer = complete(longer, n);
// fault: gives-up-early | if (answer != null) return answer; | return answer;
// fault: no-progress | complete(longer, n); | complete(partial, n);
import java.util.Arrays;

/** Nothing to undo: every call gets its own array. */
public class QueensCopy {
    static int[] complete(int[] partial, int n) {
        int row = partial.length;
        if (row == n) {
            return partial;
        }
        candidates:
        for (int c = 0; c < n; c++) {
            for (int r = 0; r < row; r++) {
                int d = row - r;
                if (partial[r] == c || partial[r] == c - d || partial[r] == c + d) continue candidates;
            }
            int[] longer = Arrays.copyOf(partial, row + 1);
            longer[row] = c;
            int[] answer = complete(longer, n);
            if (answer != null) return answer;
        }
        return null;
    }

    public static void main(String[] args) {
        System.out.println(Arrays.toString(complete(new int[0], 6)));
    }
}
