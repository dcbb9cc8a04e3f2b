import org.junit.jupiter.api.Test;

import support.Example;
import support.Grids;

class FillSudokuTest {
    @Test
    void solvesAGridWhoseFirstGuessIsWrong() {
        expectSolved(Grids.of(".3.. .... 2.3. ..12"));
    }

    @Test
    void saysTrueOfAGridThatIsFullAlready() {
        expectSolved(Grids.solvable(4, 0, 1));
    }

    @Test
    void solvesSmallGrids() {
        for (int seed = 0; seed < 16; seed++) {
            expectSolved(Grids.solvable(4, seed + 1, seed));
        }
    }

    @Test
    void solvesLargeGrids() {
        for (int seed = 0; seed < 5; seed++) {
            expectSolved(Grids.solvable(9, 30 + 4 * seed, seed));
        }
    }

    @Test
    void saysFalseAndLeavesTheGridAsItWasIfThereIsNoSolution() {
        for (int seed = 0; seed < 6; seed++) {
            int[][] grid = seed < 4 ? Grids.unsolvable(4, 10, seed) : Grids.unsolvable(9, 40, seed);
            Example example = Example.of("fill(grid, 0)").on(grid);
            example.expect(false, example.search(() -> FillSudoku.fill(grid, 0)));
            example.expectUnchanged();
        }
    }

    private static void expectSolved(int[][] grid) {
        Example example = Example.of("fill(grid, 0)").on(grid);
        example.expect(true, example.search(() -> FillSudoku.fill(grid, 0)));
        example.expectSolution(grid);
    }
}
