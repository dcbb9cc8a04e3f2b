import org.junit.jupiter.api.Test;

import support.Example;

class CageSumsTest {
    @Test
    void oneCellHoldsItsTotal() {
        expect(1, 1, 4, 4);
        expect(1, 1, 3, 4);
    }

    @Test
    void twoCellsMakeFiveInTwoWays() {
        expect(2, 2, 5, 9);
    }

    @Test
    void noDigitIsUsedTwice() {
        expect(1, 2, 4, 9);
        expect(0, 2, 18, 9);
    }

    @Test
    void noDigitIsAboveTheLargest() {
        expect(0, 1, 5, 4);
        expect(1, 2, 7, 4);
    }

    @Test
    void worksForEveryCageOfALargeGrid() {
        // Each bit of `chosen` says whether one of the nine digits is in the cage.
        int[][] ways = new int[10][46];
        for (int chosen = 0; chosen < 512; chosen++) {
            int total = 0;
            for (int digit = 1; digit <= 9; digit++) {
                total += digit * (chosen >> (digit - 1) & 1);
            }
            ways[Integer.bitCount(chosen)][total]++;
        }
        for (int cells = 1; cells <= 9; cells++) {
            for (int total = cells; total <= 45; total += 2) {
                expect(ways[cells][total], cells, total, 9);
            }
        }
    }

    private static void expect(int ways, int cells, int total, int largest) {
        Example.of("ways(%s, %s, %s)", cells, total, largest)
                .returns(ways, () -> CageSums.ways(cells, total, largest));
    }
}
