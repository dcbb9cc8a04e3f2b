// puzzle: queens
// variable: squares
// solutions: 1
// solution: 1,3,0,2
// fault: forgotten-undo | squares[row][c] = '-'; | ; | squares[row][c] = 'Q';
// fault: undo-after-success | if (worked) return true; | if (worked) { squares[row][c] = '-'; return true; }
// fault: missing-base-case | if (row >= squares.length) { | if (row < 0) { | tryRow(row + 1)
import java.util.Arrays;

class ChessBoard {
    private final char[][] squares;

    ChessBoard(int n) {
        squares = new char[n][n];
        for (char[] rank : squares) Arrays.fill(rank, '-');
    }

    boolean peaceful() {
        int n = squares.length;
        for (int a = 0; a < n * n; a++) {
            if (squares[a / n][a % n] != 'Q') continue;
            for (int b = a + 1; b < n * n; b++) {
                if (squares[b / n][b % n] != 'Q') continue;
                int dr = b / n - a / n, dc = Math.abs(b % n - a % n);
                if (dr == 0 || dc == 0 || dr == dc) return false;
            }
        }
        return true;
    }

    boolean tryRow(int row) {
        if (row >= squares.length) {
            return true;
        }
        for (int c = 0; c < squares.length; c++) {
            squares[row][c] = 'Q';
            boolean worked = peaceful() && tryRow(row + 1);
            if (worked) return true;
            squares[row][c] = '-';
        }
        return false;
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (char[] rank : squares) text.append(rank).append('\n');
        return text.toString();
    }
}

public class QueensPlaceThenCheck {
    public static void main(String[] args) {
        ChessBoard board = new ChessBoard(4);
        board.tryRow(0);
        System.out.print(board);
    }
}
