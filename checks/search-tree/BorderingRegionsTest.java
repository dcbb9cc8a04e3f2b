import org.junit.jupiter.api.Test;

import support.Example;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

class BorderingRegionsTest {
    @Test
    void twoRegionsBorderOnEachOther() {
        expect("AB AB", "A:B B:A");
        expect("AA BB", "A:B B:A");
    }

    @Test
    void aRegionMayHaveSeveralBorders() {
        expect("AAA BBB CCC", "A:B B:AC C:B");
    }

    @Test
    void aCornerIsNotABorder() {
        expect("AABB AABB CCDD CCDD", "A:BC B:AD C:AD D:BC");
    }

    @Test
    void worksOnARealBoard() {
        expect("ABBBC AAACC AAAAC DDAAC DDEAC", "A:BCDE B:AC C:AB D:AE E:AD");
    }

    private static void expect(String rows, String entries) {
        Map<Character, Set<Character>> borders = new HashMap<>();
        for (String entry : entries.split(" ", -1)) {
            Set<Character> others = new HashSet<>();
            for (char letter : entry.substring(2).toCharArray()) {
                others.add(letter);
            }
            borders.put(entry.charAt(0), others);
        }
        String[] regions = rows.split(" ");
        Example.of("borders(regions)")
                .on(regions)
                .returns(borders, () -> BorderingRegions.borders(regions));
    }
}
