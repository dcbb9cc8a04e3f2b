import org.junit.jupiter.api.Test;

import support.Example;
import support.ReadLimit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

class ConnectingFlightsTest {
    @Test
    void followsTwoFlights() {
        expect(true, List.of(List.of(1), List.of(2), List.of()), 0, 2);
    }

    @Test
    void aFlightGoesOneWay() {
        expect(false, List.of(List.of(1), List.of(2), List.of()), 2, 0);
    }

    @Test
    void doesNotFlyInACircleForEver() {
        expect(false, List.of(List.of(1), List.of(0), List.of()), 0, 2);
        expect(true, List.of(List.of(1, 2), List.of(0), List.of(3), List.of()), 0, 3);
    }

    @Test
    void leavesEachAirportAtMostOnce() {
        List<List<Integer>> all =
                new ArrayList<>(Collections.nCopies(8, List.of(0, 1, 2, 3, 4, 5, 6, 7)));
        all.add(List.of());
        ReadLimit limit = new ReadLimit(200);
        List<List<Integer>> flights = limit.counting(all);
        Example example =
                Example.of(
                        "canFly(flights, 0, 8), where 0 to 7 all have flights to each other, and"
                                + " none to 8");
        limit.expect(example, false, () -> ConnectingFlights.canFly(flights, 0, 8));
    }

    private static void expect(boolean possible, List<List<Integer>> flights, int from, int to) {
        Example example = Example.of("canFly(%s, %s, %s)", flights, from, to);
        example.expect(possible, example.search(() -> ConnectingFlights.canFly(flights, from, to)));
    }
}
