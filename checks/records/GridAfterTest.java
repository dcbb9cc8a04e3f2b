import org.junit.jupiter.api.Test;

import support.Example;
import support.Grids;

import java.util.Arrays;
import java.util.Random;

class GridAfterTest {
    private static final String SMALL = "1... ..2. .3.. ...4";

    @Test
    void theNewGridHasTheOldDigitsAndTheEntry() {
        expect(Grids.of(SMALL), 0, 1, 2);
    }

    @Test
    void anEntryMayReplaceADigit() {
        expect(Grids.of(SMALL), 2, 1, 4);
    }

    @Test
    void writingInTheNewGridLaterLeavesTheOldOneAlone() {
        int[][] grid = Grids.of(SMALL);
        Example example =
                Example.of(
                                "after(grid, entry), and then a 4 is written in every cell of the"
                                        + " result")
                        .on(grid);
        for (int[] row : example.run(() -> GridAfter.after(grid, entry(0, 1, 2)))) {
            Arrays.fill(row, 4);
        }
        example.expectUnchanged();
    }

    @Test
    void worksOnLargeGrids() {
        Random random = new Random(1);
        for (int seed = 0; seed < 10; seed++) {
            expect(Grids.solvable(9, 40, seed), random.nextInt(9), random.nextInt(9), 1 + seed % 9);
        }
    }

    private static GridAfter.Entry entry(int row, int col, int digit) {
        return new GridAfter.Entry(new GridAfter.Cell(row, col), digit);
    }

    private static void expect(int[][] grid, int row, int col, int digit) {
        int[][] expected = Grids.copy(grid);
        expected[row][col] = digit;
        Example example =
                Example.of("after(grid, new Entry(new Cell(%s, %s), %s))", row, col, digit)
                        .on(grid);
        example.expect(expected, example.run(() -> GridAfter.after(grid, entry(row, col, digit))));
        example.expectUnchanged();
    }
}
