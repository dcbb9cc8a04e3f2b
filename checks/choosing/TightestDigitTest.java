import org.junit.jupiter.api.Test;

import support.Example;
import support.Grids;

class TightestDigitTest {
    @Test
    void findsTheOnlyMissingDigit() {
        expect(3, "12.4 .... .... ....", 0);
    }

    @Test
    void aFullRowHasNoMissingDigit() {
        expect(0, "1234 .... .... ....", 0);
    }

    @Test
    void takesTheDigitWithTheFewestPlaces() {
        expect(4, ".... 4... ..4. ....", 0);
        expect(3, "3... .... .... ..3.", 2);
    }

    @Test
    void theSmallestDigitWinsATie() {
        expect(1, ".... .... .... ....", 1);
        expect(2, ".1.. .... .... ....", 0);
        expect(8, ".".repeat(80) + "8", 0);
    }

    @Test
    void aCellThatHoldsADigitIsNoPlace() {
        expect(4, "12.. .... ..4. 3...", 0);
        expect(4, "1... ..4. 2... ....", 0);
    }

    @Test
    void aDigitWithNoPlaceIsTheTightestOfAll() {
        expect(4, "12.. ..4. ..3. ....", 0);
    }

    private static void expect(int digit, String puzzle, int row) {
        int[][] grid = Grids.of(puzzle);
        Example example = Example.of("tightest(grid, %s)", row).on(grid);
        example.returns(digit, () -> TightestDigit.tightest(grid, row));
        example.expectUnchanged();
    }
}
