import org.junit.jupiter.api.Test;

import support.Example;
import support.Grids;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

class DifferentRowsTest {
    @Test
    void copiesOfOneRowCountOnce() {
        expect(1, Grids.of("1234 1234 1234 1234"));
    }

    @Test
    void theSameDigitsInAnotherOrderAreAnotherRow() {
        expect(4, Grids.of("1234 3412 2143 4321"));
    }

    @Test
    void aCopyNeedNotBeNextToItsOriginal() {
        expect(3, Grids.of("1234 3412 2143 1234"));
    }

    @Test
    void theEmptyCellsMustMatchToo() {
        expect(3, Grids.of("12.. 1.2. .... 12.."));
    }

    @Test
    void worksOnLargeGrids() {
        Random random = new Random(1);
        for (int different = 1; different <= 9; different++) {
            int[][] solved = Grids.solvable(9, 0, different);
            List<int[]> rows = new ArrayList<>();
            for (int row = 0; row < 9; row++) {
                rows.add(solved[row % different].clone());
            }
            Collections.shuffle(rows, random);
            expect(different, rows.toArray(int[][]::new));
        }
    }

    private static void expect(int different, int[][] grid) {
        Example example = Example.of("count(grid)").on(grid);
        example.returns(different, () -> DifferentRows.count(grid));
        example.expectUnchanged();
    }
}
