import org.junit.jupiter.api.Test;

import support.Example;

import java.util.ArrayList;
import java.util.List;

class SavedBoardsTest {
    @Test
    void oneQueenGivesOneBoard() {
        expect(List.of(2));
    }

    @Test
    void aSavedBoardDoesNotGetTheLaterQueens() {
        expect(List.of(1, 3));
        expect(List.of(0, 2, 4, 1, 3));
    }

    private static void expect(List<Integer> columns) {
        List<SavedBoards.Board> boards = new ArrayList<>();
        for (int rows = 1; rows <= columns.size(); rows++) {
            boards.add(new SavedBoards.Board(columns.subList(0, rows)));
        }
        Example.of("history(%s)", columns).returns(boards, () -> SavedBoards.history(columns));
    }
}
