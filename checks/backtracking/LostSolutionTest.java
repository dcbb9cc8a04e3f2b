import org.junit.jupiter.api.Test;

import support.Boards;
import support.Example;

import java.util.ArrayList;
import java.util.List;

class LostSolutionTest {
    @Test
    void solvesABoardWhoseFirstGuessIsWrong() {
        expectSolved(new String[] {"ABBBB", "ACCBB", "ACCBD", "EECBD", "EECDD"});
    }

    @Test
    void solvesBoardsOfEverySize() {
        for (int seed = 0; seed < 25; seed++) {
            expectSolved(Boards.solvable(4 + seed / 5, seed));
        }
    }

    @Test
    void saysFalseAndLeavesNoQueenBehindIfThereIsNoSolution() {
        for (int seed = 0; seed < 6; seed++) {
            String[] regions = Boards.unsolvable(4 + seed / 3, seed);
            List<Integer> queens = new ArrayList<>();
            Example example = Example.of("solve(regions, queens)").on(regions);
            example.expect(false, example.search(() -> LostSolution.solve(regions, queens)));
            example.expect("afterwards, queens is", List.of(), queens);
        }
    }

    private static void expectSolved(String[] regions) {
        List<Integer> queens = new ArrayList<>();
        Example example = Example.of("solve(regions, queens)").on(regions);
        example.expect(true, example.search(() -> LostSolution.solve(regions, queens)));
        example.expectSolution(queens);
    }
}
