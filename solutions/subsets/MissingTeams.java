import java.util.ArrayList;
import java.util.List;

class MissingTeams {
    static List<List<String>> teams(List<String> players, int size) {
        List<List<String>> found = new ArrayList<>();
        pick(players, size, 0, new ArrayList<>(), found);
        return found;
    }

    static void pick(
            List<String> players, int size, int next, List<String> team, List<List<String>> found) {
        if (team.size() == size) {
            found.add(List.copyOf(team));
            return;
        }
        if (next == players.size()) return;
        team.add(players.get(next));
        pick(players, size, next + 1, team, found);
        team.removeLast();
        pick(players, size, next + 1, team, found);
    }
}
