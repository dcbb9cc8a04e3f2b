import org.junit.jupiter.api.Test;

import support.Example;
import support.Grids;

class DigitInBoxTest {
    private static final String SMALL = "1... .2.. ..4. ...3";

    @Test
    void findsADigitInTheTopLeftBox() {
        expect(true, Grids.of(SMALL), 0, 1, 2);
        expect(true, Grids.of(SMALL), 1, 0, 1);
    }

    @Test
    void findsADigitInAnotherBox() {
        expect(true, Grids.of(SMALL), 2, 3, 3);
        expect(true, Grids.of(SMALL), 3, 2, 4);
    }

    @Test
    void aDigitOutsideTheBoxDoesNotCount() {
        expect(false, Grids.of(SMALL), 0, 1, 4);
        expect(false, Grids.of(SMALL), 2, 1, 4);
        expect(false, Grids.of(SMALL), 1, 2, 2);
    }

    @Test
    void worksForEveryBoxOfALargeGrid() {
        int[][] grid = Grids.solvable(9, 40, 1);
        for (int cell = 0; cell < 81; cell++) {
            int row = cell / 9;
            int col = cell % 9;
            for (int digit = 1 + cell % 2; digit <= 9; digit += 2) {
                boolean there = false;
                for (int i = 0; i < 9; i++) {
                    there |= grid[row / 3 * 3 + i / 3][col / 3 * 3 + i % 3] == digit;
                }
                expect(there, grid, row, col, digit);
            }
        }
    }

    private static void expect(boolean there, int[][] grid, int row, int col, int digit) {
        Example example =
                Example.of("inBox(grid, %s, %s, %s)", row, col, digit).on(grid).at(row, col);
        example.returns(there, () -> DigitInBox.inBox(grid, row, col, digit));
        example.expectUnchanged();
    }
}
