// puzzle: sudoku
// variable: model
// solutions: 1
// placements: 130
// solution: 731568942984132657625749813598216374316874529247395186169487235872953461453621798
// fault: forgotten-undo | model[row][col] = EMPTY; | ; | solve(row, col + 1); // returns only on failure
// fault: illegal-placement/box | && checkBox(row, col, num) | && checkRow(row, num) | model[row][col] = num;
// fault: overwrites-given | return; // keep the clue | ; | model[row][col] = num;
public class SudokuThrows {
    static class Solved extends Exception {}

    static final int EMPTY = 0;
    protected int[][] model = {
        {7, 3, 0, 5, 6, 0, 0, 0, 2},
        {0, 8, 0, 1, 0, 2, 6, 5, 7},
        {6, 0, 0, 0, 4, 0, 8, 1, 0},
        {5, 9, 0, 0, 1, 0, 3, 7, 4},
        {3, 0, 6, 0, 7, 0, 0, 0, 0},
        {0, 0, 0, 3, 9, 5, 0, 0, 0},
        {1, 0, 0, 0, 0, 7, 0, 0, 0},
        {8, 0, 0, 9, 0, 3, 4, 6, 1},
        {4, 0, 0, 0, 2, 0, 0, 9, 8}
    };

    boolean checkRow(int row, int num) {
        for (int x : model[row]) if (x == num) return false;
        return true;
    }

    boolean checkCol(int col, int num) {
        for (int[] line : model) if (line[col] == num) return false;
        return true;
    }

    boolean checkBox(int row, int col, int num) {
        for (int r = 0; r < 3; r++)
            for (int c = 0; c < 3; c++)
                if (model[row / 3 * 3 + r][col / 3 * 3 + c] == num) return false;
        return true;
    }

    void solve(int row, int col) throws Solved {
        if (col == 9) {
            col = 0;
            if (++row == 9) {
                throw new Solved();
            }
        }
        if (model[row][col] != EMPTY) {
            solve(row, col + 1);
            return; // keep the clue
        }
        for (int num = 9; num >= 1; num--) {
            if (checkRow(row, num) && checkCol(col, num) && checkBox(row, col, num)) {
                model[row][col] = num;
                solve(row, col + 1); // returns only on failure
            }
        }
        model[row][col] = EMPTY;
    }

    public static void main(String[] args) {
        SudokuThrows app = new SudokuThrows();
        try {
            app.solve(0, 0);
            System.out.println("No solution");
        } catch (Solved done) {
            System.out.println(java.util.Arrays.deepToString(app.model));
        }
    }
}
