import org.junit.jupiter.api.Test;

import support.Example;

import java.util.List;
import java.util.Set;

class MissingTeamsTest {
    @Test
    void everyoneMakesOneTeam() {
        expect(1, 2, "Ann", "Bo");
    }

    @Test
    void threePlayersMakeThreePairs() {
        expect(3, 2, "Ann", "Bo", "Cy");
    }

    @Test
    void tooFewPlayersMakeNoTeam() {
        expect(0, 3, "Ann", "Bo");
    }

    @Test
    void worksForMorePlayers() {
        expect(5, 1, "Ann", "Bo", "Cy", "Di", "Ed");
        expect(20, 3, "Ann", "Bo", "Cy", "Di", "Ed", "Flo");
    }

    private static void expect(int count, int size, String... names) {
        List<String> players = List.of(names);
        Example example = Example.of("teams(%s, %s)", players, size);
        List<List<String>> found = example.search(() -> MissingTeams.teams(players, size));
        for (List<String> team : found) {
            boolean inOrder = players.stream().filter(team::contains).toList().equals(team);
            example.check(
                    inOrder && team.size() == size,
                    "teams of " + size + " different players, in order",
                    found);
        }
        example.check(
                found.size() == count && Set.copyOf(found).size() == count,
                "every team once, which is " + count + " in all",
                found);
    }
}
