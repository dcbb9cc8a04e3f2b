// puzzle: sudoku
// variable: board
// solutions: 1
// placements: 98
// solution: 713629584859374612642185973467291358298753146135846729576432891921568437384917265
// fault: forgotten-undo | board[row][col] = 0; | ; | if (solveBoard(board))
// fault: skips-candidate | number <= SIZE | number < SIZE
// fault: illegal-placement/box | j < left + 3 | j < left + 1 | board[row][col] = number;
// fault: gives-up-early | board[row][col] = 0; | board[row][col] = 0; return false;
public class SudokuClassic {
    private static final int SIZE = 9;

    public static void main(String[] args) {
        int[][] board = {
            {7, 0, 0, 0, 0, 9, 5, 0, 0},
            {0, 0, 0, 3, 0, 0, 0, 0, 2},
            {6, 4, 2, 1, 8, 0, 9, 7, 3},
            {0, 0, 0, 2, 0, 1, 0, 0, 8},
            {2, 0, 8, 7, 0, 0, 0, 0, 6},
            {0, 3, 5, 0, 4, 6, 0, 0, 0},
            {5, 7, 0, 4, 0, 0, 8, 9, 0},
            {0, 2, 0, 0, 0, 0, 4, 0, 0},
            {0, 8, 4, 9, 0, 7, 2, 0, 0}
        };
        System.out.println(solveBoard(board) ? "Solved successfully!" : "Unsolvable board");
        for (int[] line : board) System.out.println(java.util.Arrays.toString(line));
    }

    private static boolean inRow(int[][] board, int number, int row) {
        for (int i = 0; i < SIZE; i++) if (board[row][i] == number) return true;
        return false;
    }

    private static boolean inColumn(int[][] board, int number, int col) {
        for (int i = 0; i < SIZE; i++) if (board[i][col] == number) return true;
        return false;
    }

    private static boolean inBox(int[][] board, int number, int row, int col) {
        int top = row - row % 3;
        int left = col - col % 3;
        for (int i = top; i < top + 3; i++)
            for (int j = left; j < left + 3; j++)
                if (board[i][j] == number) return true;
        return false;
    }

    private static boolean solveBoard(int[][] board) {
        for (int row = 0; row < SIZE; row++) {
            for (int col = 0; col < SIZE; col++) {
                if (board[row][col] == 0) {
                    for (int number = 1; number <= SIZE; number++) {
                        if (!inRow(board, number, row) && !inColumn(board, number, col) && !inBox(board, number, row, col)) {
                            board[row][col] = number;
                            if (solveBoard(board)) {
                                return true;
                            }
                            board[row][col] = 0;
                        }
                    }
                    return false;
                }
            }
        }
        return true;
    }
}
