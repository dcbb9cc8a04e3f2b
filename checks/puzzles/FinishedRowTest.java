import org.junit.jupiter.api.Test;

import support.Example;
import support.Grids;

class FinishedRowTest {
    @Test
    void acceptsARowWithEveryDigit() {
        expect(Grids.of("1234 .... .... ...."), 0, true);
        expect(Grids.of(".... .... 3142 ...."), 2, true);
    }

    @Test
    void rejectsARowWithAnEmptyCell() {
        expect(Grids.of("123. 3412 2143 4321"), 0, false);
        expect(Grids.of("1234 3412 2143 .321"), 3, false);
    }

    @Test
    void rejectsARowWithARepeat() {
        expect(Grids.of("1231 .... .... ...."), 0, false);
        expect(Grids.of(".... 1441 .... ...."), 1, false);
    }

    @Test
    void worksOnALargeGrid() {
        for (int row = 0; row < 9; row++) {
            int[][] grid = Grids.solvable(9, 0, row);
            expect(grid, row, true);
            grid[row][8] = grid[row][row % 8];
            expect(grid, row, false);
        }
    }

    private static void expect(int[][] grid, int row, boolean finished) {
        Example example = Example.of("isFinished(grid, %s)", row).on(grid);
        example.returns(finished, () -> FinishedRow.isFinished(grid, row));
        example.expectUnchanged();
    }
}
