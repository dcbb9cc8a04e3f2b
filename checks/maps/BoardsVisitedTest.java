import org.junit.jupiter.api.Test;

import support.Example;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

class BoardsVisitedTest {
    @Test
    void eachNewQueenMakesANewBoard() {
        expect(List.of(1, 3), Map.of(List.of(1), 1, List.of(1, 3), 1));
    }

    @Test
    void takingAQueenBackVisitsTheBoardBeforeAgain() {
        expect(List.of(1, 3, -1), Map.of(List.of(1), 2, List.of(1, 3), 1));
    }

    @Test
    void theEmptyBoardCountsOnlyWhenAMoveLeadsToIt() {
        expect(List.of(), Map.of());
        expect(List.of(0, -1, 0), Map.of(List.of(0), 2, List.of(), 1));
    }

    @Test
    void followsLongerGames() {
        Random random = new Random(1);
        for (int length = 4; length < 24; length++) {
            List<Integer> moves = new ArrayList<>();
            List<Integer> queens = new ArrayList<>();
            Map<List<Integer>, Integer> visits = new HashMap<>();
            while (moves.size() < length) {
                if (random.nextInt(4) < queens.size()) {
                    queens.removeLast();
                    moves.add(-1);
                } else {
                    queens.add(random.nextInt(4));
                    moves.add(queens.getLast());
                }
                visits.merge(List.copyOf(queens), 1, Integer::sum);
            }
            expect(moves, visits);
        }
    }

    private static void expect(List<Integer> moves, Map<List<Integer>, Integer> visits) {
        Example.of("visits(%s)", moves).returns(visits, () -> BoardsVisited.visits(moves));
    }
}
