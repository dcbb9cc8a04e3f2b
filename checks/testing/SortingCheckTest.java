import org.junit.jupiter.api.Test;

import support.Example;

import java.util.List;

class SortingCheckTest {
    @Test
    void passesARightSort() {
        expect(true, List.of(3, 1, 2), List.of(1, 2, 3));
        expect(true, List.of(500, 7, 500), List.of(7, 500, 500));
    }

    @Test
    void catchesTheWrongOrder() {
        expect(false, List.of(3, 1, 2), List.of(1, 3, 2));
    }

    @Test
    void catchesALostNumber() {
        expect(false, List.of(3, 1, 2), List.of());
        expect(false, List.of(2, 1, 2), List.of(1, 2));
    }

    @Test
    void catchesANewNumber() {
        expect(false, List.of(3, 1), List.of(1, 2, 3));
        expect(false, List.of(3, 1), List.of(2, 2));
    }

    @Test
    void catchesTheWrongNumberOfCopies() {
        expect(false, List.of(2, 1, 2), List.of(1, 1, 2));
    }

    private static void expect(boolean right, List<Integer> before, List<Integer> after) {
        Example.of("isSorted(%s, %s)", before, after)
                .returns(right, () -> SortingCheck.isSorted(before, after));
    }
}
