// puzzle: sudoku
// variable: a
// solutions: 1
// placements: 15
// solution: 3241143241232314
// stdin: 0 2 4 0\n0 0 0 2\n4 0 0 0\n0 0 1 0\n
// fault: forgotten-undo | a[x][y] = 0; | ; | if (attempt(x, y + 1)) return true;
// fault: illegal-placement/column | if (a[i][y] == k) return false; | ; | a[x][y] = k;
// fault: gives-up-early | if (!check(x, y, k)) continue; | if (!check(x, y, k)) break;
import java.util.Scanner;

public class SudokuFromOne {
    static int[][] a = new int[5][5]; // row 0 and column 0 are not used

    static boolean check(int x, int y, int k) {
        for (int i = 1; i <= 4; i++) {
            if (a[x][i] == k) return false;
            if (a[i][y] == k) return false;
        }
        int bx = x <= 2 ? 1 : 3, by = y <= 2 ? 1 : 3;
        return a[bx][by] != k && a[bx][by + 1] != k && a[bx + 1][by] != k && a[bx + 1][by + 1] != k;
    }

    static boolean attempt(int x, int y) {
        if (y == 5) {
            x++;
            y = 1;
        }
        if (x == 5) {
            return true;
        }
        if (a[x][y] > 0) return attempt(x, y + 1);
        for (int k = 1; k <= 4; k++) {
            if (!check(x, y, k)) continue;
            a[x][y] = k;
            if (attempt(x, y + 1)) return true;
            a[x][y] = 0;
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        for (int i = 1; i <= 4; i++) for (int j = 1; j <= 4; j++) a[i][j] = input.nextInt();
        if (!attempt(1, 1)) System.out.println("NO");
        for (int i = 1; i <= 4; i++) System.out.println(a[i][1] + " " + a[i][2] + " " + a[i][3] + " " + a[i][4]);
    }
}
