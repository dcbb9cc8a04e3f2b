import org.junit.jupiter.api.Test;

import support.Example;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

class DominoLineTest {
    @Test
    void oneDominoIsALine() {
        expect(true, 12);
    }

    @Test
    void aDominoMayBeTurnedRound() {
        expect(true, 12, 32);
        expect(true, 21, 23);
    }

    @Test
    void leavesTheLineEmptyIfThereIsNoWay() {
        expect(false, 12, 34);
        expect(false, 12, 13, 14);
    }

    @Test
    void takesBackADominoThatLeadsNowhere() {
        expect(true, 12, 23, 22, 34);
        expect(true, 23, 12, 34, 45, 53);
    }

    @Test
    void aHandMayHaveTheSameDominoTwice() {
        expect(true, 12, 12, 12);
        expect(false, 12, 12, 34, 34);
    }

    /** Each domino is written as a number of two digits. */
    private static void expect(boolean possible, int... dominoes) {
        List<DominoLine.Domino> before =
                Arrays.stream(dominoes)
                        .mapToObj(it -> new DominoLine.Domino(it / 10, it % 10))
                        .toList();
        List<DominoLine.Domino> hand = new ArrayList<>(before);
        List<DominoLine.Domino> line = new ArrayList<>();
        Example example = Example.of("lay(%s, line)", hand);
        example.expect(possible, example.search(() -> DominoLine.lay(hand, line)));
        example.expect("afterwards, hand is", before, hand);
        if (!possible) {
            example.expect("afterwards, line is", List.of(), line);
            return;
        }
        example.check(
                unturned(line).equals(unturned(before)), "a line with every domino once", line);
        for (int i = 1; i < line.size(); i++) {
            example.check(
                    line.get(i - 1).second() == line.get(i).first(),
                    "equal numbers where dominoes meet",
                    line);
        }
    }

    private static List<Integer> unturned(List<DominoLine.Domino> dominoes) {
        return dominoes.stream()
                .map(
                        it ->
                                10 * Math.min(it.first(), it.second())
                                        + Math.max(it.first(), it.second()))
                .sorted()
                .toList();
    }
}
