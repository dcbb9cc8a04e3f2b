// puzzle: queens
// variable: layout
// solutions: 1
// placements: 31
// solution: 1,3,5,0,2,4
// fault: undo-after-success | if (!found) layout[r][c] = 0; | layout[r][c] = 0;
// fault: forgotten-undo | if (!found) layout[r][c] = 0; | ; | put(r + 1);
// fault: no-progress | put(r + 1); | put(r);
public class Homework4 {
    int[][] layout;
    int[][] board; // the light and dark squares, for printing
    boolean found = false;
    int n;

    public Homework4(int n) {
        this.n = n;
        layout = new int[n][n];
        board = new int[n][n];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                board[i][j] = (i + j) % 2;
        put(0);
    }

    void put(int r) {
        if (r == n) {
            found = true;
            return;
        }
        for (int c = 0; c < n && !found; c++) {
            if (threats(r, c) == 0) {
                layout[r][c] = 1;
                put(r + 1);
                if (!found) layout[r][c] = 0;
            }
        }
    }

    int threats(int r, int c) {
        int sum = 0;
        for (int k = 1; k <= r; k++) {
            sum += layout[r - k][c];
            if (c - k >= 0) sum += layout[r - k][c - k];
            if (c + k < n) sum += layout[r - k][c + k];
        }
        return sum;
    }

    public static void main(String[] args) {
        Homework4 h = new Homework4(6);
        for (int i = 0; i < h.n; i++) {
            for (int j = 0; j < h.n; j++)
                System.out.print(h.layout[i][j] == 1 ? 'Q' : h.board[i][j] == 1 ? '#' : ' ');
            System.out.println();
        }
    }
}
