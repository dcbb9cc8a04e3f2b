import org.junit.jupiter.api.Test;

import support.Example;

import java.util.ArrayList;
import java.util.List;

class ClassicQueensTest {
    @Test
    void placesFourQueens() {
        expectSolved(4, List.of());
    }

    @Test
    void placesAnyNumberOfQueensUpToEight() {
        for (int n : List.of(5, 6, 7, 8)) {
            expectSolved(n, List.of());
        }
    }

    @Test
    void carriesOnFromQueensThatAreThereAlready() {
        expectSolved(4, List.of(2));
        expectSolved(8, List.of(4, 1));
    }

    @Test
    void saysFalseAndLeavesNoQueenBehindIfThereIsNoSolution() {
        expectNoSolution(3, List.of());
        expectNoSolution(4, List.of(0));
        expectNoSolution(8, List.of(0, 2));
    }

    private static void expectSolved(int n, List<Integer> start) {
        List<Integer> queens = new ArrayList<>(start);
        Example example = Example.of("solve(%s, %s)", n, start).onClassic(n, start);
        example.expect(true, example.search(() -> ClassicQueens.solve(n, queens)));
        example.expectSolution(queens);
        example.expect("the list still starts", start, queens.subList(0, start.size()));
    }

    private static void expectNoSolution(int n, List<Integer> start) {
        List<Integer> queens = new ArrayList<>(start);
        Example example = Example.of("solve(%s, %s)", n, start).onClassic(n, start);
        example.expect(false, example.search(() -> ClassicQueens.solve(n, queens)));
        example.expect("afterwards, queens is", start, queens);
    }
}
