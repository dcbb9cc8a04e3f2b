// puzzle: queens
// variable: board
// solutions: 1
// placements: 31
// solution: 3,0,4,1,5,2
// fault: forgotten-undo | board[i][col] = 0; | ; | solveUtil(board, col + 1)
// fault: illegal-placement/diagonal | i < N && j >= 0; i++, j-- | i < N && j > N; i++, j-- | board[i][col] = 1;
// fault: ignored-result | if (solveUtil(board, col + 1)) return true; | solveUtil(board, col + 1);
// fault: illegal-placement/row | if (board[row][j] == 1) return false; | if (board[j][col] == 1) return false; | board[i][col] = 1;
public class NQueenProblem {
    final int N = 6;

    boolean isSafe(int board[][], int row, int col) {
        int i, j;
        // only the left side can hold queens so far
        for (j = 0; j < col; j++)
            if (board[row][j] == 1) return false;
        for (i = row, j = col; i >= 0 && j >= 0; i--, j--)
            if (board[i][j] == 1) return false;
        for (i = row, j = col; i < N && j >= 0; i++, j--)
            if (board[i][j] == 1) return false;
        return true;
    }

    boolean solveUtil(int board[][], int col) {
        if (col >= N) {
            return true;
        }
        for (int i = 0; i < N; i++) {
            if (isSafe(board, i, col)) {
                board[i][col] = 1;
                if (solveUtil(board, col + 1)) return true;
                board[i][col] = 0; // BACKTRACK
            }
        }
        return false;
    }

    public static void main(String args[]) {
        NQueenProblem problem = new NQueenProblem();
        int board[][] = new int[problem.N][problem.N];
        if (!problem.solveUtil(board, 0)) {
            System.out.println("Solution does not exist");
            return;
        }
        for (int[] row : board) {
            for (int cell : row) System.out.print(" " + cell);
            System.out.println();
        }
    }
}
