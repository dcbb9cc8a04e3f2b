// puzzle: sudoku
// variable: grid
// solutions: 1
// placements: 489
// solution: 687924135294135678315786924438517269961842753572369481729458316843671592156293847
// stdin: 0 8 7 0 2 0 0 0 0\n2 9 4 0 0 0 6 7 0\n0 1 5 0 8 6 9 2 4\n4 0 0 0 0 7 0 0 9\n0 0 0 8 0 2 0 0 3\n5 0 2 3 6 0 4 0 0\n7 2 9 0 0 0 0 1 6\n0 4 3 0 0 0 0 0 2\n0 5 0 2 0 3 0 4 0\n
// fault: partial-undo | rowHas[r][v] = colHas[c][v] = boxHas[b][v] = false; | rowHas[r][v] = colHas[c][v] = false; | boxHas[b][v] = true;
// fault: undo-after-success | if (done) return true; | if (done) { grid[r][c] = 0; return true; }
// fault: skips-candidate | int v = 1; v < 10 | int v = 2; v < 10
import java.util.Scanner;

public class Main {
    static int[][] grid = new int[9][9];
    static boolean[][] rowHas = new boolean[9][10], colHas = new boolean[9][10], boxHas = new boolean[9][10];

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int i = 0; i < 9; i++)
            for (int j = 0; j < 9; j++) {
                int k = grid[i][j] = in.nextInt();
                if (k > 0) rowHas[i][k] = colHas[j][k] = boxHas[i / 3 * 3 + j / 3][k] = true;
            }
        go(0);
        StringBuilder sb = new StringBuilder();
        for (int[] line : grid) {
            for (int k : line) sb.append(k).append(' ');
            sb.append('\n');
        }
        System.out.print(sb);
    }

    static boolean go(int p) {
        while (p < 81 && grid[p / 9][p % 9] > 0) p++;
        if (p == 81) {
            return true;
        }
        int r = p / 9, c = p % 9, b = r / 3 * 3 + c / 3;
        for (int v = 1; v < 10; v++) {
            if (rowHas[r][v] || colHas[c][v] || boxHas[b][v]) continue;
            rowHas[r][v] = colHas[c][v] = boxHas[b][v] = true;
            grid[r][c] = v;
            boolean done = go(p + 1);
            if (done) return true;
            grid[r][c] = 0;
            rowHas[r][v] = colHas[c][v] = boxHas[b][v] = false;
        }
        return false;
    }
}
