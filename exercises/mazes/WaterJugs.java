// Measure out some water with two jugs that have no marks on them.
//
// You may fill a jug, empty it, or pour it into the other until that is full or
// this is empty. `canMeasure(small, large, wanted)` should say whether either jug
// can come to hold just `wanted` litres. Both start empty. With jugs of 3 and 5
// litres you can measure 4. With 2 and 6 you cannot measure 3.
//
// This is a maze with no walls to see. Its cells are the amounts in the two jugs,
// and `after` lists the ways on. Write `reach`.

import java.util.HashSet;
import java.util.List;
import java.util.Set;

class WaterJugs {
    record Jugs(int small, int large) {}

    static boolean canMeasure(int small, int large, int wanted) {
        return reach(new Jugs(0, 0), new Jugs(small, large), wanted, new HashSet<>());
    }

    static boolean reach(Jugs now, Jugs full, int wanted, Set<Jugs> visited) {
        // TODO: can either jug come to hold `wanted`, starting from `now`?
        return false;
    }

    /** Provided: what the jugs can hold after one more filling, emptying or pouring. */
    static List<Jugs> after(Jugs now, Jugs full) {
        int toLarge = Math.min(now.small(), full.large() - now.large());
        int toSmall = Math.min(now.large(), full.small() - now.small());
        return List.of(
                new Jugs(full.small(), now.large()),
                new Jugs(now.small(), full.large()),
                new Jugs(0, now.large()),
                new Jugs(now.small(), 0),
                new Jugs(now.small() - toLarge, now.large() + toLarge),
                new Jugs(now.small() + toSmall, now.large() - toSmall));
    }
}
