import org.junit.jupiter.api.Test;

import support.Example;
import support.Grids;

class ScoreMoveTest {
    @Test
    void anUndoCostsOne() {
        expect(new ScoreMove.Undo(new ScoreMove.Cell(2, 1)), -1);
    }

    @Test
    void theRightDigitScoresTen() {
        expect(place(0, 0, 1), 10);
        expect(place(0, 1, 2), 10);
        expect(place(3, 1, 3), 10);
    }

    @Test
    void anyOtherDigitCostsFive() {
        expect(place(0, 0, 4), -5);
        expect(place(0, 1, 3), -5);
        expect(place(2, 3, 1), -5);
    }

    private static ScoreMove.Move place(int row, int col, int digit) {
        return new ScoreMove.Place(new ScoreMove.Cell(row, col), digit);
    }

    private static void expect(ScoreMove.Move move, int score) {
        int[][] solution = Grids.of("1234 3412 2143 4321");
        Example.of("score(solution, %s)", move)
                .on(solution)
                .returns(score, () -> ScoreMove.score(solution, move));
    }
}
