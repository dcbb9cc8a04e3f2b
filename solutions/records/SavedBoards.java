import java.util.ArrayList;
import java.util.List;

class SavedBoards {
    record Board(List<Integer> queens) {}

    static List<Board> history(List<Integer> columns) {
        List<Board> boards = new ArrayList<>();
        List<Integer> queens = new ArrayList<>();
        for (int col : columns) {
            queens.add(col);
            boards.add(new Board(List.copyOf(queens)));
        }
        return boards;
    }
}
