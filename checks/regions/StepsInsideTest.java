import org.junit.jupiter.api.Test;

import support.Example;

import java.util.HashMap;
import java.util.Map;

class StepsInsideTest {
    @Test
    void countsAlongARow() {
        expect("AAA BBB CCC", "012 ... ...");
    }

    @Test
    void goesRoundAnotherRegion() {
        expect("ABA ABA AAA", "0.6 1.5 234");
    }

    @Test
    void leavesOutCellsThatCannotBeReached() {
        expect("AAB BBA CCA", "10. ... ...");
    }

    @Test
    void takesTheShorterOfTwoWays() {
        expect("AAA ABA AAA", "012 1.3 234");
        expect("AAAA AAAA AAAA BCDA", "2123 1012 2123 ...4");
    }

    /** The picture has each cell's steps, or a dot. The walk starts at its 0. */
    private static void expect(String rows, String picture) {
        String[] regions = rows.split(" ");
        String marks = picture.replace(" ", "");
        int size = regions.length;
        Map<StepsInside.Cell, Integer> steps = new HashMap<>();
        for (int at = 0; at < marks.length(); at++) {
            if (marks.charAt(at) != '.') {
                steps.put(new StepsInside.Cell(at / size, at % size), marks.charAt(at) - '0');
            }
        }
        int row = marks.indexOf('0') / size;
        int col = marks.indexOf('0') % size;
        Example.of("steps(regions, new Cell(%s, %s))", row, col)
                .on(regions)
                .at(row, col)
                .returns(steps, () -> StepsInside.steps(regions, new StepsInside.Cell(row, col)));
    }
}
