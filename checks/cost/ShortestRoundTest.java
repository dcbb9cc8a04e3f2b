import org.junit.jupiter.api.Test;

import support.Example;
import support.ReadLimit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

class ShortestRoundTest {
    @Test
    void twoTownsMakeOneRound() {
        expect(7, List.of(List.of(0, 3), List.of(4, 0)));
    }

    @Test
    void theFirstRoundMayNotBeTheShortest() {
        expect(7, List.of(List.of(0, 1, 2), List.of(3, 0, 1), List.of(9, 2, 0)));
    }

    @Test
    void aLongFirstRoadMayStillWin() {
        expect(9, List.of(List.of(0, 1, 7), List.of(1, 0, 1), List.of(8, 1, 0)));
    }

    @Test
    void givesUpOnARoundThatIsTooLongAlready() {
        List<List<Integer>> all = new ArrayList<>();
        for (int town = 0; town < 9; town++) {
            List<Integer> from = new ArrayList<>(Collections.nCopies(9, 5));
            from.set(town, 0);
            from.set((town + 1) % 9, 1);
            all.add(from);
        }
        ReadLimit limit = new ReadLimit(5_000);
        List<List<Integer>> miles = limit.counting(all);
        Example example =
                Example.of(
                        "shortest(miles), for 9 towns with 1 mile from each to the next, and 5"
                                + " miles to any other");
        limit.expect(example, 9, () -> ShortestRound.shortest(miles));
    }

    private static void expect(int length, List<List<Integer>> miles) {
        Example example = Example.of("shortest(%s)", miles);
        example.expect(length, example.search(() -> ShortestRound.shortest(miles)));
    }
}
