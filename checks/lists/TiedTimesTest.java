import org.junit.jupiter.api.Test;

import support.Example;

import java.util.List;

class TiedTimesTest {
    @Test
    void countsTheTiesOnQuickPuzzles() {
        expect(List.of(40, 95, 60), List.of(40, 90, 60), 2);
        expect(List.of(), List.of(), 0);
    }

    @Test
    void countsTheTiesOnSlowPuzzles() {
        expect(List.of(300), List.of(300), 1);
        expect(List.of(127, 128, 900, 901), List.of(127, 128, 900, 902), 3);
    }

    @Test
    void theSameTimeOnAnotherPuzzleIsNoTie() {
        expect(List.of(50, 200), List.of(200, 50), 0);
    }

    private static void expect(List<Integer> mine, List<Integer> yours, int ties) {
        Example.of("ties(%s, %s)", mine, yours).returns(ties, () -> TiedTimes.ties(mine, yours));
    }
}
