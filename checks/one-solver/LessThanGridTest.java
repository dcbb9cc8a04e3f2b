import org.junit.jupiter.api.Test;

import support.Example;

import java.util.ArrayList;
import java.util.List;

class LessThanGridTest {
    @Test
    void aSmallGridWithNoSignsHasManySolutions() {
        expect("many", 2);
        expect("many", 3);
    }

    @Test
    void enoughSignsMakeItUnique() {
        expect("unique", 2, "00<01");
        expect("unique", 2, "11<01");
        expect("unique", 3, "00<01", "01<02", "10<20");
    }

    @Test
    void tooFewSignsDoNot() {
        expect("many", 3, "00<01", "01<02");
        expect("many", 4, "00<01", "01<02", "02<03", "10<20", "20<30");
    }

    @Test
    void signsThatCannotAllHoldLeaveNone() {
        expect("none", 2, "00<01", "10<11");
        expect("none", 2, "00<11");
        expect("none", 3, "00<01", "01<02", "02<12");
    }

    @Test
    void judgesAFourByFourPuzzle() {
        expect("unique", 4, "00<01", "01<02", "02<03", "10<20", "20<30", "11<10", "23<22");
    }

    @Test
    void doesNotCountEverySolutionOfALargeGrid() {
        expect("many", 6);
    }

    /** A sign is written as the row and column of each cell. */
    private static void expect(String verdict, int size, String... written) {
        List<LessThanGrid.Sign> signs = new ArrayList<>();
        for (String sign : written) signs.add(new LessThanGrid.Sign(cell(sign, 0), cell(sign, 3)));
        Example.of("verdict(%s, %s)", size, signs)
                .returns(verdict, () -> LessThanGrid.verdict(size, signs));
    }

    private static LessThanGrid.Cell cell(String sign, int at) {
        return new LessThanGrid.Cell(sign.charAt(at) - '0', sign.charAt(at + 1) - '0');
    }
}
