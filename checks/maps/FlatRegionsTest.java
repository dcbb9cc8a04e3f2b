import org.junit.jupiter.api.Test;

import support.Boards;
import support.Example;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

class FlatRegionsTest {
    @Test
    void mapsEachLetterToItsRows() {
        expectRows(
                Map.of('A', Set.of(0), 'B', Set.of(0, 1), 'C', Set.of(1, 2, 3), 'D', Set.of(2, 3)),
                new String[] {"AABB", "CCBB", "CCDD", "CDDD"});
    }

    @Test
    void listsAFlatRegionOnce() {
        expectFlat(List.of('A'), new String[] {"AABB", "CCBB", "CCDD", "CDDD"});
    }

    @Test
    void aBoardMayHaveNoFlatRegion() {
        expectFlat(List.of(), new String[] {"AABB", "AABB", "CCDD", "CCDD"});
    }

    @Test
    void listsThemInReadingOrder() {
        expectFlat(List.of('D', 'A', 'C'), new String[] {"DDAA", "BBBB", "BCCB", "BBBB"});
    }

    @Test
    void worksOnBoardsOfAnySize() {
        for (int seed = 0; seed < 25; seed++) {
            String[] regions = Boards.solvable(5 + seed % 5, seed);
            Collections.reverse(Arrays.asList(regions));
            List<Character> cells =
                    String.join("", regions).chars().mapToObj(it -> (char) it).toList();
            Map<Character, Set<Integer>> rows = new HashMap<>();
            for (int cell = 0; cell < cells.size(); cell++) {
                rows.computeIfAbsent(cells.get(cell), _ -> new HashSet<>())
                        .add(cell / regions.length);
            }
            expectRows(rows, regions);
            expectFlat(
                    cells.stream().distinct().filter(it -> rows.get(it).size() == 1).toList(),
                    regions);
        }
    }

    private static void expectRows(Map<Character, Set<Integer>> rows, String[] regions) {
        Example.of("rowsOf(%s)", (Object) regions)
                .on(regions)
                .returns(rows, () -> FlatRegions.rowsOf(regions));
    }

    private static void expectFlat(List<Character> flat, String[] regions) {
        Example.of("flat(%s)", (Object) regions)
                .on(regions)
                .returns(flat, () -> FlatRegions.flat(regions));
    }
}
