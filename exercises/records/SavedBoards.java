// Keep a picture of a Queens board after each queen is placed.
//
// `columns` says where each row's queen goes. `history` should give one `Board` for
// each placement. For [1, 3, 0], those hold [1], then [1, 3], and then [1, 3, 0].
//
// For now, all the boards come out alike. One line is wrong. Fix it.

import java.util.ArrayList;
import java.util.List;

class SavedBoards {
    record Board(List<Integer> queens) {}

    static List<Board> history(List<Integer> columns) {
        List<Board> boards = new ArrayList<>();
        List<Integer> queens = new ArrayList<>();
        for (int col : columns) {
            queens.add(col);
            boards.add(new Board(queens));
        }
        return boards;
    }
}
