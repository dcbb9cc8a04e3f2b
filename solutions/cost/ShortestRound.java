import java.util.ArrayList;
import java.util.List;

class ShortestRound {
    static int shortest(List<List<Integer>> miles) {
        List<Integer> round = new ArrayList<>(List.of(0));
        return drive(miles, round, 0, Integer.MAX_VALUE);
    }

    /** The shortest round that starts like this one, or `best` if none is shorter than that. */
    static int drive(List<List<Integer>> miles, List<Integer> round, int driven, int best) {
        if (driven >= best) return best;
        List<Integer> fromHere = miles.get(round.getLast());
        if (round.size() == miles.size()) return Math.min(best, driven + fromHere.get(0));
        for (int town = 1; town < miles.size(); town++) {
            if (round.contains(town)) continue;
            round.add(town);
            best = drive(miles, round, driven + fromHere.get(town), best);
            round.removeLast();
        }
        return best;
    }
}
