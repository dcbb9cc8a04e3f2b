import org.junit.jupiter.api.Test;

import support.Example;

import java.util.List;
import java.util.Random;
import java.util.TreeSet;

class LoadOracleTest {
    @Test
    void takesEveryCrateIfAllFit() {
        expect(6, 10, 1, 2, 3);
    }

    @Test
    void takesNoCrateThatIsTooHeavy() {
        expect(0, 10, 11);
        expect(9, 10, 2, 7, 4);
    }

    @Test
    void aLoadMayBeJustTheLimit() {
        expect(10, 10, 10);
    }

    @Test
    void agreesWithAnotherBruteForce() {
        Random random = new Random(1);
        for (int tries = 0; tries < 30; tries++) {
            Integer[] crates = random.ints(6, 3, 20).boxed().toArray(Integer[]::new);
            expect(best(List.of(crates), 30), 30, crates);
        }
    }

    @Test
    void theCratesProveGreedyWrong() {
        Example example = Example.of("failingCrates()");
        List<Integer> crates = example.run(() -> LoadOracle.failingCrates());
        example.check(
                crates.size() <= 3 && crates.stream().allMatch(it -> it >= 1),
                "at most three crates, each of 1 kilo or more",
                crates);
        int load = 0;
        for (int crate : crates.stream().sorted().toList().reversed()) {
            if (crate <= 10 - load) load += crate;
        }
        example.check(
                load < best(crates, 10),
                "crates for which greedy misses the heaviest load",
                crates);
    }

    private static int best(List<Integer> crates, int limit) {
        TreeSet<Integer> loads = new TreeSet<>(List.of(0));
        for (int crate : crates) {
            loads.addAll(loads.stream().map(it -> it + crate).toList());
        }
        return loads.floor(limit);
    }

    private static void expect(int load, int limit, Integer... all) {
        List<Integer> crates = List.of(all);
        Example.of("heaviest(%s, %s)", crates, limit)
                .returns(load, () -> LoadOracle.heaviest(crates, limit));
    }
}
