import org.junit.jupiter.api.Test;

import support.Example;

import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;

class DigitsLeftTest {
    @Test
    void takesTheSeenDigitsAway() {
        expectLeft(Set.of(1, 2, 3, 4), Set.of(2, 4), Set.of(1, 3));
    }

    @Test
    void leavesBothSetsAsTheyWere() {
        Set<Integer> all = new HashSet<>(Set.of(1, 2, 3, 4));
        Set<Integer> seen = new HashSet<>(Set.of(2, 4));
        Example example = Example.of("left(%s, %s)", all, seen);
        example.run(() -> DigitsLeft.left(all, seen));
        example.expect("afterwards, all is", Set.of(1, 2, 3, 4), all);
        example.expect("afterwards, seen is", Set.of(2, 4), seen);
    }

    @Test
    void leavesNothingAtADeadEnd() {
        expectLeft(Set.of(1, 2, 3, 4), Set.of(1, 2, 3, 4), Set.of());
    }

    @Test
    void worksForAnyDigits() {
        Random random = new Random(1);
        for (int round = 0; round < 30; round++) {
            Set<Integer> all = random.ints(9, 1, 10).boxed().collect(Collectors.toSet());
            Set<Integer> seen = random.ints(round % 7, 1, 10).boxed().collect(Collectors.toSet());
            Set<Integer> left =
                    all.stream().filter(digit -> !seen.contains(digit)).collect(Collectors.toSet());
            expectLeft(all, seen, left);
        }
    }

    private static void expectLeft(Set<Integer> all, Set<Integer> seen, Set<Integer> left) {
        Example.of("left(%s, %s)", all, seen)
                .returns(left, () -> DigitsLeft.left(new HashSet<>(all), new HashSet<>(seen)));
    }
}
