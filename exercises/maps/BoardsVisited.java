// Count how often a Queens player comes back to the same board.
//
// `moves` is what the player did. A column puts a queen in the next row, and -1
// takes back the latest queen. A board is a List with a column for each queen.
//
// `visits` should give a Map from each board that a move led to, to the number of
// moves that led to it. The moves [1, 3, -1] lead to [1], [1, 3] and [1] again, so
// they give {[1]=2, [1, 3]=1}. The keys come out wrong. Fix it.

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
            visits.merge(queens, 1, (old, one) -> old + one);
        }
        return visits;
    }
}
