import org.junit.jupiter.api.Test;

import support.Example;
import support.Grids;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;

class PairedHolesTest {
    @Test
    void digsHolesInPairsAndChangesNothingElse() {
        for (int seed = 0; seed < 8; seed++) {
            int[][] full = Grids.solvable(4, 0, seed);
            int[][] grid = Grids.copy(full);
            Example example = dig(grid, seed);
            example.check(!Arrays.deepEquals(full, grid), "a grid with holes", grid);
            for (int cell = 0; cell < 16; cell++) {
                int digit = grid[cell / 4][cell % 4];
                boolean holeOpposite = grid[3 - cell / 4][3 - cell % 4] == 0;
                example.check((digit == 0) == holeOpposite, "a hole opposite each hole", grid);
                example.check(
                        digit == 0 || digit == full[cell / 4][cell % 4],
                        "each cell is empty, or has its old digit",
                        grid);
            }
        }
    }

    @Test
    void thePuzzleHasExactlyOneSolution() {
        for (int seed = 0; seed < 16; seed++) {
            int[][] grid = Grids.solvable(4, 0, seed);
            dig(grid, seed).check(solutions(grid, 0) == 1, "exactly one solution", grid);
        }
    }

    @Test
    void triesEveryPair() {
        for (int seed = 0; seed < 16; seed++) {
            int[][] grid = Grids.solvable(4, 0, seed);
            Example example = dig(grid, seed);
            for (int cell = 0; cell < 8; cell++) {
                int[][] fewer = Grids.copy(grid);
                fewer[cell / 4][cell % 4] = 0;
                fewer[3 - cell / 4][3 - cell % 4] = 0;
                example.check(
                        grid[cell / 4][cell % 4] == 0 || solutions(fewer, 0) > 1,
                        "holes in cells " + cell + " and " + (15 - cell) + " too",
                        grid);
            }
        }
    }

    @Test
    void theSeedDecidesWhereTheHolesGo() {
        Set<String> puzzles = new HashSet<>();
        for (int seed = 0; seed < 8; seed++) {
            int[][] grid = Grids.solvable(4, 0, 1);
            int[][] again = Grids.copy(grid);
            dig(grid, seed);
            dig(again, seed).expect("the same seed gives a grid", grid, again);
            puzzles.add(Arrays.deepToString(grid));
        }
        Example.of("Digging one grid with 8 seeds")
                .check(puzzles.size() > 1, "more than one different puzzle", puzzles.size());
    }

    private static Example dig(int[][] grid, int seed) {
        Example example = Example.of("dig(grid, new Random(%s))", seed).on(grid);
        example.perform(() -> PairedHoles.dig(grid, new Random(seed)));
        return example;
    }

    private static int solutions(int[][] grid, int cell) {
        if (cell == 16) {
            return 1;
        } else if (grid[cell / 4][cell % 4] != 0) {
            return solutions(grid, cell + 1);
        }
        int total = 0;
        for (int digit : Grids.candidates(grid, cell / 4, cell % 4)) {
            grid[cell / 4][cell % 4] = digit;
            total += solutions(grid, cell + 1);
            grid[cell / 4][cell % 4] = 0;
        }
        return total;
    }
}
