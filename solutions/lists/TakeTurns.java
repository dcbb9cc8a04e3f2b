import java.util.Deque;
import java.util.List;

class TakeTurns {
    static void play(Deque<String> players, List<Boolean> right) {
        for (boolean wasRight : right) {
            if (players.isEmpty()) break;
            String player = players.removeFirst();
            if (wasRight) players.addLast(player);
        }
    }
}
