// puzzle: sudoku
// variable: sheet
// solutions: 1
// placements: 115
// solution: 167235948234798615859416327342589761518647239796123584985364172423971856671852493
// args: .672.5....34..861...9.16327..258....5186.7.39....2358.9..36.......9..85.6.1.524..
// fault: overwrites-given | return down(nextRow, nextCol); | if (down(nextRow, nextCol)) return true; | sheet[row][col] = ch;
// fault: no-progress | int nextRow = (row + 1) % 9; | int nextRow = row % 9; | return down(nextRow, nextCol);
// fault: undo-after-success | if (!ok) sheet[row][col] = '-'; | sheet[row][col] = '-';
public class SudokuByColumn {
    private final char[][] sheet = new char[9][];

    SudokuByColumn(String line) {
        for (int i = 0; i < 9; i++) sheet[i] = line.replace('.', '-').substring(9 * i, 9 * i + 9).toCharArray();
    }

    boolean down(int row, int col) {
        if (col == 9) {
            return true;
        }
        int nextRow = (row + 1) % 9;
        int nextCol = row == 8 ? col + 1 : col;
        if (sheet[row][col] != '-') {
            return down(nextRow, nextCol);
        }
        boolean ok = false;
        for (char ch = '1'; ch <= '9' && !ok; ch++) {
            if (neighbours(row, col).indexOf(ch) >= 0) continue;
            sheet[row][col] = ch;
            ok = down(nextRow, nextCol);
            if (!ok) sheet[row][col] = '-';
        }
        return ok;
    }

    String neighbours(int row, int col) {
        StringBuilder s = new StringBuilder().append(sheet[row]);
        for (char[] line : sheet) s.append(line[col]);
        for (int i = 0; i < 3; i++) s.append(sheet[row / 3 * 3 + i], col / 3 * 3, 3);
        return s.toString();
    }

    public static void main(String[] args) {
        SudokuByColumn game = new SudokuByColumn(args[0]);
        game.down(0, 0);
        for (char[] line : game.sheet) System.out.println(line);
    }
}
