import org.junit.jupiter.api.Test;

import support.Example;
import support.Grids;

import java.util.ArrayList;
import java.util.List;

class DigitVerdictTest {
    private static final String SMALL = "...3 .... ..2. 4...";

    @Test
    void aFilledCellGivesTheDigitThatIsThere() {
        expect(Grids.of(SMALL), 0, 3, 1);
        expect(Grids.of(SMALL), 0, 3, 3);
    }

    @Test
    void aDigitThatBreaksNoRuleFits() {
        expect(Grids.of(SMALL), 0, 0, 2);
    }

    @Test
    void aClashNamesTheCellInTheRowOrColumn() {
        expect(Grids.of(SMALL), 0, 0, 3);
        expect(Grids.of(SMALL), 0, 0, 4);
    }

    @Test
    void aClashNamesTheCellInTheBox() {
        expect(Grids.of(SMALL), 2, 1, 4);
        expect(Grids.of(SMALL), 1, 2, 3);
        expect(Grids.of(SMALL), 3, 3, 2);
    }

    @Test
    void judgesEveryCellOfALargeGrid() {
        int[][] grid = Grids.solvable(9, 55, 1);
        for (int cell = 0; cell < 81; cell++) {
            for (int digit = 1 + cell % 2; digit <= 9; digit += 2) {
                expect(grid, cell / 9, cell % 9, digit);
            }
        }
    }

    @Test
    void explainsEachKindOfVerdict() {
        expectWords("it fits", new DigitVerdict.Fits());
        for (int digit = 1; digit <= 9; digit++) {
            int row = (digit + 1) % 9;
            int col = digit - 1;
            expectWords("the cell holds " + digit, new DigitVerdict.Filled(digit));
            expectWords(
                    "it is in row " + row + ", column " + col + " already",
                    new DigitVerdict.Clash(new DigitVerdict.Cell(row, col)));
        }
    }

    private static void expect(int[][] grid, int row, int col, int digit) {
        List<DigitVerdict.Verdict> right = rightVerdicts(grid, row, col, digit);
        Example example =
                Example.of("judge(grid, new Cell(%s, %s), %s)", row, col, digit)
                        .on(grid)
                        .at(row, col);
        DigitVerdict.Verdict got =
                example.run(() -> DigitVerdict.judge(grid, new DigitVerdict.Cell(row, col), digit));
        String choices = String.join(" or ", right.stream().map(Object::toString).toList());
        example.check(got != null && right.contains(got), choices, got);
        example.expectUnchanged();
    }

    private static List<DigitVerdict.Verdict> rightVerdicts(
            int[][] grid, int row, int col, int digit) {
        if (grid[row][col] != 0) {
            return List.of(new DigitVerdict.Filled(grid[row][col]));
        }
        int box = (int) Math.sqrt(grid.length);
        List<DigitVerdict.Verdict> clashes = new ArrayList<>();
        for (int r = 0; r < grid.length; r++) {
            for (int c = 0; c < grid.length; c++) {
                boolean sameBox = r / box == row / box && c / box == col / box;
                if (grid[r][c] == digit && (r == row || c == col || sameBox)) {
                    clashes.add(new DigitVerdict.Clash(new DigitVerdict.Cell(r, c)));
                }
            }
        }
        return clashes.isEmpty() ? List.of(new DigitVerdict.Fits()) : clashes;
    }

    private static void expectWords(String words, DigitVerdict.Verdict verdict) {
        Example.of("explain(%s)", verdict).returns(words, () -> DigitVerdict.explain(verdict));
    }
}
