// puzzle: queens
// variable: queens
// solutions: 1
// placements: 18
// solution: 0,5,2,4,1,3
// fault: illegal-placement/region | if (regionTaken[REGIONS[row][col]]) return false; | ; | queens[row][col] = true;
// fault: illegal-placement/touching | if (col > 0 && queens[row - 1][col - 1]) return false; | ; | queens[row][col] = true;
// fault: partial-undo | regionTaken[REGIONS[row][col]] = false; | ; | regionTaken[REGIONS[row][col]] = true;
// fault: undo-after-success | if (solve(row + 1)) return true; | if (solve(row + 1)) { queens[row][col] = false; return true; }
public class QueensRegions {
    static final int[][] REGIONS = {
        {0, 0, 0, 0, 1, 1},
        {0, 2, 2, 0, 1, 1},
        {2, 2, 2, 3, 3, 1},
        {4, 2, 2, 3, 3, 1},
        {4, 4, 3, 3, 3, 3},
        {4, 4, 4, 5, 3, 3},
    };
    static final int SIZE = REGIONS.length;
    static boolean[][] queens = new boolean[SIZE][SIZE];
    static boolean[] regionTaken = new boolean[SIZE];

    static boolean canPlace(int row, int col) {
        if (regionTaken[REGIONS[row][col]]) return false;
        for (int r = 0; r < row; r++) {
            if (queens[r][col]) return false;
        }
        if (row > 0) {
            if (col > 0 && queens[row - 1][col - 1]) return false;
            if (col < SIZE - 1 && queens[row - 1][col + 1]) return false;
        }
        return true;
    }

    static boolean solve(int row) {
        if (row == SIZE) {
            return true;
        }
        for (int col = 0; col < SIZE; col++) {
            if (!canPlace(row, col)) continue;
            queens[row][col] = true;
            regionTaken[REGIONS[row][col]] = true;
            if (solve(row + 1)) return true;
            queens[row][col] = false;
            regionTaken[REGIONS[row][col]] = false;
        }
        return false;
    }

    public static void main(String[] args) {
        System.out.println(solve(0) ? "Solved" : "Stuck");
        for (int r = 0; r < SIZE; r++) {
            for (int c = 0; c < SIZE; c++) System.out.print(queens[r][c] ? "Q" : "" + REGIONS[r][c]);
            System.out.println();
        }
    }
}
