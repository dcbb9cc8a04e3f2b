import org.junit.jupiter.api.Test;

import support.Example;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;

class ReplayMovesTest {
    @Test
    void queensArriveAndLeave() {
        expect(Set.of(), List.of());
        expect(
                Set.of(cell(1, 3)),
                List.of(place(0, 1), place(1, 3), new ReplayMoves.Lift(cell(0, 1))));
    }

    @Test
    void aQueenThatSlidesLeavesHerOldCell() {
        expect(
                Set.of(cell(0, 2)),
                List.of(place(0, 1), new ReplayMoves.Slide(cell(0, 1), cell(0, 2))));
    }

    @Test
    void clearingTakesOffThatRowAndThoseBelow() {
        expect(
                Set.of(cell(0, 1)),
                List.of(place(0, 1), place(1, 3), place(2, 0), new ReplayMoves.ClearFrom(1)));
    }

    @Test
    void theGameGoesOnAfterClearing() {
        expect(Set.of(cell(2, 0)), List.of(place(0, 1), new ReplayMoves.ClearFrom(0), place(2, 0)));
    }

    @Test
    void followsALongGameMoveByMove() {
        Random random = new Random(1);
        List<ReplayMoves.Move> moves = new ArrayList<>();
        List<ReplayMoves.Cell> queens = new ArrayList<>();
        for (int turn = 1; turn <= 40; turn++) {
            ReplayMoves.Cell cell = cell(random.nextInt(7), random.nextInt(7));
            if (turn % 9 == 0) {
                moves.add(new ReplayMoves.ClearFrom(cell.row()));
                queens.removeIf(queen -> queen.row() >= cell.row());
            } else if (queens.remove(cell)) {
                moves.add(new ReplayMoves.Lift(cell));
            } else {
                boolean slides = turn % 4 == 0 && !queens.isEmpty();
                moves.add(
                        slides
                                ? new ReplayMoves.Slide(queens.removeFirst(), cell)
                                : new ReplayMoves.Place(cell));
                queens.add(cell);
            }
            expect(Set.copyOf(queens), List.copyOf(moves));
        }
    }

    private static ReplayMoves.Cell cell(int row, int col) {
        return new ReplayMoves.Cell(row, col);
    }

    private static ReplayMoves.Move place(int row, int col) {
        return new ReplayMoves.Place(cell(row, col));
    }

    private static void expect(Set<ReplayMoves.Cell> queens, List<ReplayMoves.Move> moves) {
        Example.of("replay(%s)", moves).returns(queens, () -> ReplayMoves.replay(moves));
    }
}
