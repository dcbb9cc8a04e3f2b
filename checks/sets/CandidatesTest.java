import org.junit.jupiter.api.Test;

import support.Example;
import support.Grids;

import java.util.Set;

class CandidatesTest {
    @Test
    void leavesOutTheDigitsInTheRow() {
        expect(Grids.of("..23 .... .... ...."), 0, 0, Set.of(1, 4));
    }

    @Test
    void leavesOutTheDigitsInTheColumn() {
        expect(Grids.of(".... .... .4.. .1.."), 0, 1, Set.of(2, 3));
    }

    @Test
    void leavesOutTheDigitsInTheBox() {
        expect(Grids.of(".... .3.. .... ...."), 0, 0, Set.of(1, 2, 4));
        expect(Grids.of(".... .... .... ...1"), 2, 2, Set.of(2, 3, 4));
        expect(Grids.of("..2. .... .... ...."), 1, 3, Set.of(1, 3, 4));
    }

    @Test
    void aDeadEndHasNoCandidates() {
        expect(Grids.of("..12 .3.. 4... ...."), 0, 0, Set.of());
    }

    @Test
    void worksForEveryEmptyCellOfALargeGrid() {
        for (int seed = 0; seed < 3; seed++) {
            int[][] grid = Grids.solvable(9, 50, seed);
            for (int row = 0; row < 9; row++) {
                for (int col = 0; col < 9; col++) {
                    if (grid[row][col] == 0) {
                        expect(grid, row, col, Grids.candidates(grid, row, col));
                    }
                }
            }
        }
    }

    @Test
    void letsTheSearchSolveASudoku() {
        int[][] grid = Grids.of(".... 42.. .... 3..1");
        Example example = Example.of("fill(grid, 0)").on(grid);
        example.search(() -> Candidates.fill(grid, 0));
        example.expectSolution(grid);
    }

    private static void expect(int[][] grid, int row, int col, Set<Integer> candidates) {
        Example example = Example.of("candidates(grid, %s, %s)", row, col).on(grid).at(row, col);
        example.returns(candidates, () -> Candidates.candidates(grid, row, col));
        example.expectUnchanged();
    }
}
