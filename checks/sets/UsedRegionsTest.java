import org.junit.jupiter.api.Test;

import support.Boards;
import support.Example;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

class UsedRegionsTest {
    private static final String[] REGIONS = {"AAAAA", "BAAAA", "BCDDE", "BCEEE", "BCCCC"};

    @Test
    void anEmptyBoardUsesNoRegion() {
        expectUsed(REGIONS, List.of(), Set.of());
    }

    @Test
    void eachQueenUsesTheRegionSheStandsIn() {
        expectUsed(REGIONS, List.of(2), Set.of('A'));
        expectUsed(REGIONS, List.of(2, 0, 3), Set.of('A', 'B', 'D'));
    }

    @Test
    void twoQueensInOneRegionShareIt() {
        expectShared(REGIONS, List.of(0, 2), true);
        expectShared(REGIONS, List.of(2, 0, 3, 0), true);
    }

    @Test
    void queensInDifferentRegionsShareNone() {
        expectShared(REGIONS, List.of(), false);
        expectShared(REGIONS, List.of(2, 0, 3), false);
    }

    @Test
    void worksOnBoardsOfAnySize() {
        Random random = new Random(1);
        for (int seed = 0; seed < 40; seed++) {
            int size = 4 + seed % 5;
            String[] regions = Boards.solvable(size, seed);
            List<Integer> queens = random.ints(1 + seed % size, 0, size).boxed().toList();
            Set<Character> used = new HashSet<>();
            boolean shared = false;
            for (int row = 0; row < queens.size(); row++) {
                shared |= !used.add(regions[row].charAt(queens.get(row)));
            }
            expectUsed(regions, queens, used);
            expectShared(regions, queens, shared);
        }
    }

    private static void expectUsed(String[] regions, List<Integer> queens, Set<Character> used) {
        Example.of("used(regions, %s)", queens)
                .on(regions, queens)
                .returns(used, () -> UsedRegions.used(regions, queens));
    }

    private static void expectShared(String[] regions, List<Integer> queens, boolean shared) {
        Example.of("anyShared(regions, %s)", queens)
                .on(regions, queens)
                .returns(shared, () -> UsedRegions.anyShared(regions, queens));
    }
}
