import org.junit.jupiter.api.Test;

import support.Example;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

class OnlyHereTest {
    @Test
    void findsADigitThatNoOtherCellCanTake() {
        expect(List.of(Set.of(1, 2, 3), Set.of(1, 2), Set.of(2, 4)), 0, Set.of(3));
        expect(List.of(Set.of(1, 2, 3), Set.of(1, 2), Set.of(2, 4)), 2, Set.of(4));
    }

    @Test
    void theLastEmptyCellKeepsItsCandidate() {
        expect(List.of(Set.of(7)), 0, Set.of(7));
    }

    @Test
    void twoCellsMayHaveTheSameCandidates() {
        expect(List.of(Set.of(5, 9), Set.of(5, 9)), 1, Set.of());
    }

    private static void expect(List<Set<Integer>> before, int index, Set<Integer> only) {
        List<Set<Integer>> row = new ArrayList<>();
        for (Set<Integer> candidates : before) row.add(new TreeSet<>(candidates));
        Example example = Example.of("onlyHere(%s, %s)", row, index);
        example.returns(only, () -> OnlyHere.onlyHere(row, index));
        example.expect("afterwards, row is", before, row);
    }
}
