import org.junit.jupiter.api.Test;

import support.Example;
import support.Grids;

class BlanksFromTest {
    @Test
    void countsAnEmptyLastCell() {
        expect(1, Grids.of("1234 3412 2143 432."), 15);
    }

    @Test
    void countsTheEmptyCellsAfterAFilledOne() {
        expect(2, Grids.of("1234 3412 2143 4.2."), 12);
    }

    @Test
    void leavesOutTheCellsBeforeTheStart() {
        expect(1, Grids.of("..34 3412 21.3 4321"), 2);
    }

    @Test
    void aFullGridHasNone() {
        expect(0, Grids.of("1234 3412 2143 4321"), 0);
    }

    @Test
    void worksFromEveryCellOfALargeGrid() {
        int[][] grid = Grids.solvable(9, 45, 1);
        int left = 45;
        for (int cell = 0; cell < 81; cell++) {
            expect(left, grid, cell);
            left -= grid[cell / 9][cell % 9] == 0 ? 1 : 0;
        }
    }

    private static void expect(int blanks, int[][] grid, int cell) {
        Example example =
                Example.of("blanks(grid, %s)", cell)
                        .on(grid)
                        .at(cell / grid.length, cell % grid.length);
        example.returns(blanks, () -> BlanksFrom.blanks(grid, cell));
        example.expectUnchanged();
    }
}
