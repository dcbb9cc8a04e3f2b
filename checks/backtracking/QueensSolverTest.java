import org.junit.jupiter.api.Test;

import support.Boards;
import support.Example;

import java.util.List;

class QueensSolverTest {
    @Test
    void solvesASmallBoard() {
        expectSolved(new String[] {"ABBBB", "ACCBB", "ACCBD", "EECBD", "EECDD"});
    }

    @Test
    void solvesBoardsOfEverySize() {
        for (int seed = 0; seed < 30; seed++) {
            expectSolved(Boards.solvable(4 + seed / 5, seed));
        }
    }

    @Test
    void givesAnEmptyListIfThereIsNoSolution() {
        for (int seed = 0; seed < 9; seed++) {
            String[] regions = Boards.unsolvable(4 + seed / 3, seed);
            Example example = Example.of("solve(regions)").on(regions);
            example.expect(List.of(), example.search(() -> QueensSolver.solve(regions)));
        }
    }

    private static void expectSolved(String[] regions) {
        Example example = Example.of("solve(regions)").on(regions);
        example.expectSolution(example.search(() -> QueensSolver.solve(regions)));
    }
}
