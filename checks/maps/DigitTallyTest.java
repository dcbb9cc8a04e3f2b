import org.junit.jupiter.api.Test;

import support.Example;
import support.Grids;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

class DigitTallyTest {
    @Test
    void aDigitThatIsThereOnceCountsOne() {
        expect(Map.of(1, 1, 3, 1), Grids.of("1... .... ..3. ...."));
    }

    @Test
    void aDigitThatIsThereTwiceCountsTwo() {
        expect(Map.of(2, 2, 4, 1), Grids.of("2... ..2. .4.. ...."));
    }

    @Test
    void aSolvedGridHasEachDigitOnceForEachRow() {
        expect(Map.of(1, 4, 2, 4, 3, 4, 4, 4), Grids.of("1234 3412 2143 4321"));
    }

    @Test
    void anEmptyGridGivesAnEmptyMap() {
        expect(Map.of(), new int[4][4]);
    }

    @Test
    void worksOnLargeGrids() {
        for (int seed = 0; seed < 8; seed++) {
            int[][] grid = Grids.solvable(9, 5 + 10 * seed, seed);
            Map<Integer, Integer> counts = new HashMap<>();
            Arrays.stream(grid)
                    .flatMapToInt(Arrays::stream)
                    .forEach(digit -> counts.merge(digit, 1, Integer::sum));
            counts.remove(0);
            expect(counts, grid);
        }
    }

    private static void expect(Map<Integer, Integer> counts, int[][] grid) {
        Example example = Example.of("tally(grid)").on(grid);
        example.returns(counts, () -> DigitTally.tally(grid));
        example.expectUnchanged();
    }
}
