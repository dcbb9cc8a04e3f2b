import org.junit.jupiter.api.Test;

import support.Boards;
import support.Example;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

class AnySolutionTest {
    /** Each row is a region, so there are many solutions. */
    private static String[] stripes(int size) {
        return IntStream.range(0, size)
                .mapToObj(row -> Character.toString('A' + row).repeat(size))
                .toArray(String[]::new);
    }

    @Test
    void findsASolutionWithEverySeed() {
        for (int seed = 0; seed < 18; seed++) {
            solve(Boards.solvable(4 + seed / 6, seed), seed);
        }
    }

    @Test
    void saysFalseWhenThereIsNone() {
        String[] regions = Boards.unsolvable(5, 1);
        Example example = Example.of("solve(regions, queens, new Random(1))").on(regions);
        example.expect(
                false,
                example.search(() -> AnySolution.solve(regions, new ArrayList<>(), new Random(1))));
    }

    @Test
    void theSameSeedGivesTheSameSolution() {
        for (int seed = 0; seed < 4; seed++) {
            Example.of("Solving twice with new Random(%s)", seed)
                    .on(stripes(8))
                    .expect(solve(stripes(8), seed), solve(stripes(8), seed));
        }
    }

    @Test
    void everySolutionHasItsChance() {
        String[] regions = stripes(5);
        Random random = new Random(2024);
        Set<List<Integer>> found = new HashSet<>();
        Example example = Example.of("solve(regions, queens, random), 1000 times").on(regions);
        example.perform(
                () -> {
                    for (int run = 0; run < 1000; run++) {
                        List<Integer> queens = new ArrayList<>();
                        AnySolution.solve(regions, queens, random);
                        found.add(queens);
                    }
                });
        List<List<Integer>> all = Boards.solutions(5, regions);
        if (!found.containsAll(all)) {
            example.fail(
                    "all " + all.size() + " solutions turn up", "only " + found.size() + " did");
        }
    }

    private static List<Integer> solve(String[] regions, int seed) {
        List<Integer> queens = new ArrayList<>();
        Example example = Example.of("solve(regions, queens, new Random(%s))", seed).on(regions);
        example.expect(
                true, example.search(() -> AnySolution.solve(regions, queens, new Random(seed))));
        example.expectSolution(queens);
        return queens;
    }
}
