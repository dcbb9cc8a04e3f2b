// puzzle: sudoku
// variable: cells
// solutions: 1
// placements: 169
// solution: 614873925293564187785219346426358791971642538358791264837126459542987613169435872
// fault: overwrites-given | if (cells[at] != 0) return solve(at + 1); | if (cells[at] != 0 && solve(at + 1)) return true; | cells[at] = digit;
// fault: forgotten-undo | cells[at] = 0; | ; | if (solve(at + 1)) return true;
// fault: illegal-placement/column | boolean sameCol = i % 9 == at % 9; | boolean sameCol = false; | cells[at] = digit;
public class SudokuFlat {
    private final int[] cells = {
        6, 0, 0, 8, 0, 0, 0, 2, 5,
        0, 9, 0, 0, 0, 4, 0, 8, 0,
        0, 0, 5, 2, 0, 0, 3, 4, 6,
        4, 2, 0, 0, 0, 0, 0, 9, 1,
        0, 7, 0, 0, 0, 0, 0, 3, 8,
        0, 0, 8, 7, 0, 1, 2, 6, 4,
        0, 3, 7, 0, 0, 0, 0, 0, 9,
        5, 4, 2, 9, 8, 0, 0, 1, 3,
        1, 0, 9, 4, 0, 0, 0, 7, 0
    };

    boolean allowed(int at, int digit) {
        for (int i = 0; i < 81; i++) {
            if (cells[i] != digit) continue;
            boolean sameRow = i / 9 == at / 9;
            boolean sameCol = i % 9 == at % 9;
            boolean sameBox = i / 27 == at / 27 && i % 9 / 3 == at % 9 / 3;
            if (sameRow || sameCol || sameBox) return false;
        }
        return true;
    }

    boolean solve(int at) {
        if (at == 81) {
            return true;
        }
        if (cells[at] != 0) return solve(at + 1);
        for (int digit = 1; digit <= 9; digit++) {
            if (allowed(at, digit)) {
                cells[at] = digit;
                if (solve(at + 1)) return true;
            }
        }
        cells[at] = 0;
        return false;
    }

    public static void main(String[] args) {
        SudokuFlat puzzle = new SudokuFlat();
        if (!puzzle.solve(0)) System.out.println("no solution");
        for (int i = 0; i < 81; i++) System.out.print(puzzle.cells[i] + (i % 9 == 8 ? "\n" : " "));
    }
}
