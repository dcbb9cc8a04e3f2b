import org.junit.jupiter.api.Test;

import support.Example;
import support.Grids;

class LargestPatchTest {
    @Test
    void oneEmptyCellIsAPatch() {
        expect(1, "1234 3.12 2143 4321");
    }

    @Test
    void aFullGridHasNoPatch() {
        expect(0, "1234 3412 2143 4321");
    }

    @Test
    void takesTheLargestOfSeveralPatches() {
        expect(3, ".234 34.. 214. ..21");
        expect(1, ".2.4 3.1. .1.3 4.2.");
    }

    @Test
    void aPatchMayBendInAnyDirection() {
        expect(7, ".2.4 .4.2 ...3 4321");
        expect(5, "123. 341. 2... 4321");
        expect(81, ".".repeat(81));
    }

    private static void expect(int cells, String puzzle) {
        int[][] grid = Grids.of(puzzle);
        Example example = Example.of("largest(grid)").on(grid);
        example.returns(cells, () -> LargestPatch.largest(grid));
        example.expectUnchanged();
    }
}
