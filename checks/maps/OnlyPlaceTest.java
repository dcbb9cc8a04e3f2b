import org.junit.jupiter.api.Test;

import support.Example;
import support.Grids;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

class OnlyPlaceTest {
    @Test
    void theLastDigitOfARowGoesInItsLastEmptyCell() {
        expect(Map.of(4, new OnlyPlace.Cell(1, 2)), Grids.of(".... 12.3 .... ...."), 1);
    }

    @Test
    void aDigitThatFitsTwoCellsHasNoKey() {
        expect(Map.of(), Grids.of("12.. .... .... ...."), 0);
    }

    @Test
    void findsTheOnlyPlaceEvenIfOtherDigitsFitThere() {
        expect(Map.of(1, new OnlyPlace.Cell(0, 0)), Grids.of(".... ..1. .1.. ...."), 0);
    }

    @Test
    void aDigitThatFitsNowhereHasNoKey() {
        expect(Map.of(), Grids.of("12.. ..3. .... ...."), 0);
        expect(Map.of(), Grids.of("1234 .... .... ...."), 0);
    }

    @Test
    void worksForEveryRowOfLargeGrids() {
        for (int seed = 0; seed < 4; seed++) {
            int[][] grid = Grids.solvable(9, 45, seed);
            for (int row = 0; row < 9; row++) {
                Map<Integer, OnlyPlace.Cell> only = new HashMap<>();
                Set<Integer> several = new HashSet<>();
                for (int col = 0; col < 9; col++) {
                    for (int digit : Grids.candidates(grid, row, col)) {
                        if (grid[row][col] == 0
                                && only.put(digit, new OnlyPlace.Cell(row, col)) != null) {
                            several.add(digit);
                        }
                    }
                }
                only.keySet().removeAll(several);
                expect(only, grid, row);
            }
        }
    }

    private static void expect(Map<Integer, OnlyPlace.Cell> only, int[][] grid, int row) {
        Example example = Example.of("onlyPlaces(grid, %s)", row).on(grid);
        example.returns(only, () -> OnlyPlace.onlyPlaces(grid, row));
        example.expectUnchanged();
    }
}
