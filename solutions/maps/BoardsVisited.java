import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

class BoardsVisited {
    static Map<List<Integer>, Integer> visits(List<Integer> moves) {
        Map<List<Integer>, Integer> visits = new HashMap<>();
        List<Integer> queens = new ArrayList<>();
        for (int move : moves) {
            if (move == -1) {
                queens.removeLast();
            } else {
                queens.add(move);
            }
            visits.merge(new ArrayList<>(queens), 1, (old, one) -> old + one);
        }
        return visits;
    }
}
