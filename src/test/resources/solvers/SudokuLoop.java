// puzzle: sudoku
// variable: work
// solutions: 1
// placements: 137
// solution: 657492831843715692129863574376924158492158763581637249234586917968371425715249386
// fault: no-progress | k--; | ; | while (k >= 0 && k < blanks.size())
// fault: forgotten-undo | work[r][c] = 0; | ; | k--;
// fault: skips-candidate | int guess = work[r][c] + 1; | int guess = Math.max(work[r][c], 1) + 1;
import java.util.ArrayList;
import java.util.List;

public class SudokuLoop {
    static int[][] work = {
        {0, 0, 0, 4, 9, 2, 0, 3, 1},
        {8, 4, 0, 7, 1, 0, 6, 9, 0},
        {1, 2, 9, 0, 0, 3, 0, 0, 0},
        {3, 0, 0, 0, 0, 0, 0, 5, 0},
        {0, 0, 0, 0, 5, 0, 7, 0, 3},
        {0, 0, 0, 6, 3, 0, 2, 4, 9},
        {2, 0, 4, 0, 8, 0, 9, 0, 0},
        {0, 6, 8, 0, 0, 0, 0, 0, 5},
        {7, 1, 5, 2, 4, 9, 3, 0, 0}
    };

    static boolean clash(int r, int c, int v) {
        for (int i = 0; i < 9; i++) {
            if (work[r][i] == v || work[i][c] == v) return true;
        }
        for (int i = r / 3 * 3; i < r / 3 * 3 + 3; i++)
            for (int j = c / 3 * 3; j < c / 3 * 3 + 3; j++)
                if (work[i][j] == v) return true;
        return false;
    }

    public static void main(String[] args) {
        List<int[]> blanks = new ArrayList<>();
        for (int i = 0; i < 81; i++) if (work[i / 9][i % 9] == 0) blanks.add(new int[] {i / 9, i % 9});

        int k = 0;
        while (k >= 0 && k < blanks.size()) {
            int r = blanks.get(k)[0], c = blanks.get(k)[1];
            int guess = work[r][c] + 1;
            while (guess <= 9 && clash(r, c, guess)) guess++;
            if (guess <= 9) {
                work[r][c] = guess;
                k++; // on to the next blank
            } else {
                work[r][c] = 0;
                k--;
            }
        }
        if (k < 0) {
            System.out.println("unsolvable");
        } else {
            System.out.println(java.util.Arrays.deepToString(work));
        }
    }
}
