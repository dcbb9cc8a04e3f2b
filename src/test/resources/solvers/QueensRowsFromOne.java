// puzzle: queens
// variable: queens
// solutions: 1
// placements: 31
// solution: 1,3,5,0,2,4
public class QueensRowsFromOne {
    static final int N = 6;
    static int[] queens = new int[N + 1];

    static boolean safe(int row, int col) {
        for (int above = 1; above < row; above++) {
            int across = Math.abs(queens[above] - col);
            if (across == 0 || across == row - above) return false;
        }
        return true;
    }

    static boolean solve(int row) {
        if (row > N) return true;
        for (int col = 0; col < N; col++) {
            if (safe(row, col)) {
                queens[row] = col;
                if (solve(row + 1)) return true;
                queens[row] = -1;
            }
        }
        return false;
    }

    public static void main(String[] args) {
        System.out.println(solve(1));
    }
}
