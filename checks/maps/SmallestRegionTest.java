import org.junit.jupiter.api.Test;

import support.Example;

import java.util.HashMap;
import java.util.Map;

class SmallestRegionTest {
    @Test
    void theOnlyRegionIsTheSmallest() {
        expect("A", 16);
    }

    @Test
    void findsTheSmallestWhereverItIs() {
        expect("A", 2, 6, 4, 4);
        expect("C", 5, 9, 1, 7, 3);
        expect("D", 6, 5, 3, 2);
    }

    @Test
    void eitherOfTwoSmallRegionsWillDo() {
        expect("BD", 9, 3, 5, 3, 5);
    }

    private static void expect(String letters, int... cells) {
        Map<Character, Integer> sizes = new HashMap<>();
        for (int i = 0; i < cells.length; i++) sizes.put((char) ('A' + i), cells[i]);
        Map<Character, Integer> before = new HashMap<>(sizes);
        Example example = Example.of("smallest(%s)", before);
        char got = example.run(() -> SmallestRegion.smallest(sizes));
        example.check(letters.indexOf(got) >= 0, String.join(" or ", letters.split("")), got);
        example.expect("afterwards, sizes is", before, sizes);
    }
}
