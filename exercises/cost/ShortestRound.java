// Cut a search for the shortest delivery round down with a bound.
//
// A van leaves town 0, visits every other town once, and comes back.
// `miles.get(a).get(b)` is how far it is from `a` to `b`, and is never below 0.
// `shortest(miles)` returns the length of the shortest round.
//
// It is right, but it drives every round to its end. Make it give up on one that
// cannot win. The tests count how often it reads `miles`.

import java.util.ArrayList;
import java.util.List;

class ShortestRound {
    static int shortest(List<List<Integer>> miles) {
        List<Integer> round = new ArrayList<>(List.of(0));
        return drive(miles, round, 0, Integer.MAX_VALUE);
    }

    /** The shortest round that starts like this one, or `best` if none is shorter than that. */
    static int drive(List<List<Integer>> miles, List<Integer> round, int driven, int best) {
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
