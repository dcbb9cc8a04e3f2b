import org.junit.jupiter.api.Test;

import support.Boards;
import support.Example;

import java.util.HashSet;
import java.util.Set;

class BrokenRegionsTest {
    @Test
    void aWellDrawnBoardHasNone() {
        expect(Set.of(), "AABB", "AABB", "CCDD", "CCDD");
    }

    @Test
    void findsARegionInTwoPieces() {
        expect(Set.of('A'), "AABB", "AABB", "CCDD", "CCDA");
    }

    @Test
    void aRegionMayBendInAnyDirection() {
        expect(Set.of(), "ABBBB", "ABCCB", "ABCDB", "ABBDB", "AAADE");
        expect(Set.of(), "BBBBA", "CCDBA", "ACDDA", "AEEEA", "AAAAA");
    }

    @Test
    void aCornerDoesNotJoinTwoCells() {
        expect(Set.of('A'), "ABBB", "CABB", "CCDD", "CCDD");
        expect(Set.of('B'), "AAAB", "AABD", "CCDD", "CCDD");
    }

    @Test
    void aPieceMayHaveSeveralCells() {
        expect(Set.of('A', 'B'), "AABB", "CCCC", "DDDD", "BBAA");
    }

    @Test
    void worksOnBoardsOfAnySize() {
        for (int seed = 0; seed < 15; seed++) {
            String[] regions = Boards.solvable(5 + seed % 4, seed);
            expect(Set.of(), regions);
            // A new region right across the board breaks those that lie on both sides of it.
            int cut = 1 + seed % (regions.length - 2);
            String[] crossed = new String[regions.length + 1];
            Set<Character> broken = new HashSet<>();
            for (int row = 0; row < regions.length; row++) {
                crossed[row < cut ? row : row + 1] = regions[row] + "Z";
                if (regions[cut - 1].charAt(row) == regions[cut].charAt(row)) {
                    broken.add(regions[cut].charAt(row));
                }
            }
            crossed[cut] = "Z".repeat(crossed.length);
            expect(broken, crossed);
        }
    }

    private static void expect(Set<Character> broken, String... regions) {
        Example.of("broken(regions)")
                .on(regions)
                .returns(broken, () -> BrokenRegions.broken(regions));
    }
}
