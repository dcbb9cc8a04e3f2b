import org.junit.jupiter.api.Test;

import support.Example;

import java.util.HashSet;

class RegionSizeTest {
    @Test
    void aLoneCellCountsItself() {
        expect(1, "BBB BAB CCC", 1, 1, 'A');
    }

    @Test
    void countsAlongARowAndAColumn() {
        expect(3, "BBB AAA CCC", 1, 1, 'A');
        expect(3, "BAC BAC BAC", 1, 1, 'A');
    }

    @Test
    void countsEachCellOnce() {
        expect(4, "AAB AAB CCC", 0, 0, 'A');
        expect(11, "ABBBC AAACC AAAAC DDAAC DDEAC", 4, 3, 'A');
    }

    @Test
    void countsOnlyWhatThePaintCanReach() {
        expect(1, "ABA BAC ACA", 1, 1, 'A');
        expect(0, "BBB AAA CCC", 0, 1, 'A');
        expect(0, "BBB AAA CCC", 3, 1, 'C');
    }

    private static void expect(int cells, String rows, int row, int col, char letter) {
        String[] regions = rows.split(" ");
        Example.of("size(regions, %s, %s, %s, new HashSet<>())", row, col, letter)
                .on(regions)
                .returns(cells, () -> RegionSize.size(regions, row, col, letter, new HashSet<>()));
    }
}
