// puzzle: sudoku
// variable: answer
// solutions: 1
// placements: 135
// solution: 625918347379462158148357269562834791497621583831795624253189476914276835786543912
// fault: undo-after-success | if (found) return; | if (found) { answer[r][c] = 0; return; }
// fault: overwrites-given | return; // a clue | ; | answer[r][c] = k;
// fault: missing-base-case | if (r > 8) { | if (r > 9) { | board[r][c] != 0
class Assignment2 {
    // the puzzle as printed; never changed
    final int[][] board = {
        {0, 0, 5, 0, 0, 0, 3, 0, 7},
        {3, 0, 9, 0, 6, 0, 1, 0, 8},
        {1, 0, 0, 3, 0, 0, 0, 6, 9},
        {5, 0, 0, 0, 0, 4, 7, 9, 1},
        {4, 9, 0, 0, 2, 0, 0, 8, 3},
        {0, 0, 1, 7, 9, 0, 6, 0, 0},
        {0, 0, 0, 1, 0, 9, 0, 0, 0},
        {9, 0, 0, 2, 7, 0, 8, 0, 5},
        {7, 8, 6, 5, 0, 3, 9, 0, 2}
    };
    final int[][] answer = new int[9][];
    boolean found;

    Assignment2() {
        for (int i = 0; i < 9; i++) answer[i] = board[i].clone();
        visit(0, 0);
    }

    void advance(int r, int c) {
        if (c < 8) visit(r, c + 1);
        else visit(r + 1, 0);
    }

    void visit(int r, int c) {
        if (r > 8) {
            found = true;
            return;
        }
        if (board[r][c] != 0) {
            advance(r, c);
            return; // a clue
        }
        for (int k = 1; k <= 9; k++) {
            if (legal(r, c, k)) {
                answer[r][c] = k;
                advance(r, c);
                if (found) return;
                answer[r][c] = 0;
            }
        }
    }

    boolean legal(int r, int c, int k) {
        int count = 0;
        for (int t = 0; t < 9; t++) {
            if (answer[r][t] == k) count++;
            if (answer[t][c] == k) count++;
            if (answer[r - r % 3 + t % 3][c - c % 3 + t / 3] == k) count++;
        }
        return count == 0;
    }

    public static void main(String[] args) {
        Assignment2 a = new Assignment2();
        System.out.println(a.found + " " + java.util.Arrays.deepToString(a.answer));
    }
}
