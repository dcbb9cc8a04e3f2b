// puzzle: sudoku
// variable: p|squares
// solutions: 10
// placements: 128
// solution: 4231314223141423
// fault: missing-base-case | if (i == p.length) { | if (i < 0) { | p[i] != 0
// fault: forgotten-undo | p[i] = 0; | ; | total += countFrom(p, i + 1);
// fault: no-progress | if (p[i] != 0) return countFrom(p, i + 1); | if (p[i] != 0) return countFrom(p, i);
import java.util.List;

/** Checks which of a few hand-made puzzles have exactly one answer. */
public class SudokuBatch {
    static int countFrom(int[] p, int i) {
        if (i == p.length) {
            return 1;
        }
        if (p[i] != 0) return countFrom(p, i + 1);
        int total = 0;
        for (int v = 1; v <= 4; v++) {
            if (fits(p, i / 4, i % 4, v)) {
                p[i] = v;
                total += countFrom(p, i + 1);
                p[i] = 0;
            }
        }
        return total;
    }

    static boolean fits(int[] p, int r, int c, int v) {
        int corner = r / 2 * 8 + c / 2 * 2;
        for (int k = 0; k < 4; k++) {
            if (p[4 * r + k] == v || p[4 * k + c] == v || p[corner + k / 2 * 4 + k % 2] == v) return false;
        }
        return true;
    }

    public static void main(String[] args) {
        for (String text : List.of("0031000000041000", "1000000200300000", "0200000003004000")) {
            int[] squares = text.chars().map(Character::getNumericValue).toArray();
            System.out.println(text + ": " + countFrom(squares, 0));
        }
    }
}
