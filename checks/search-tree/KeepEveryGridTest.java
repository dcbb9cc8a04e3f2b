import org.junit.jupiter.api.Test;

import support.Example;
import support.Grids;

import java.util.Arrays;
import java.util.List;

class KeepEveryGridTest {
    @Test
    void keepsTheSolutionOfAUniquePuzzle() {
        expect(1, Grids.of("..1. ...3 .2.. ..24"));
    }

    @Test
    void keepsBothSolutionsOfAPuzzleWithTwo() {
        expect(2, Grids.of("..34 3412 ..43 4321"));
    }

    @Test
    void aPuzzleWithNoSolutionGivesAnEmptyList() {
        expect(0, Grids.of("..12 .3.. 4... ...."));
    }

    @Test
    void oneFullRowLeavesTwelveSolutions() {
        expect(12, Grids.of("1234 .... .... ...."));
        expect(12, Grids.of(".... .... 3142 ...."));
    }

    @Test
    void worksOnALargeGrid() {
        expect(
                1,
                Grids.of(
                        "53..7.... 6..195... .98....6. 8...6...3 4..8.3..1"
                                + " 7...2...6 .6....28. ...419..5 ....8..79"));
    }

    private static void expect(int count, int[][] grid) {
        Example example = Example.of("solutions(grid)").on(grid);
        List<int[][]> found = example.search(() -> KeepEveryGrid.solutions(grid));
        example.check(found != null, "a List", found);
        example.expect("the number of grids is", count, found.size());
        found.forEach(example::expectSolution);
        example.expect(
                "the number of different grids is",
                count,
                (int) found.stream().map(Arrays::deepToString).distinct().count());
        example.expectUnchanged();
    }
}
