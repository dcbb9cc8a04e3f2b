// Find the teams that this search never picks.
//
// `teams(players, size)` should list every team of `size` players, each with its
// players in the order of `players`. From Ann, Bo and Cy there are three teams of
// two: Ann and Bo, Ann and Cy, and Bo and Cy.
//
// It finds only the first. Mend `pick`.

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
    }
}
