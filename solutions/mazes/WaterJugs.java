import java.util.HashSet;
import java.util.List;
import java.util.Set;

class WaterJugs {
    record Jugs(int small, int large) {}

    static boolean canMeasure(int small, int large, int wanted) {
        return reach(new Jugs(0, 0), new Jugs(small, large), wanted, new HashSet<>());
    }

    static boolean reach(Jugs now, Jugs full, int wanted, Set<Jugs> visited) {
        if (now.small() == wanted || now.large() == wanted) return true;
        if (!visited.add(now)) return false;
        for (Jugs next : after(now, full)) {
            if (reach(next, full, wanted, visited)) return true;
        }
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
