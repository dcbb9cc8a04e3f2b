package backtrack.search.playback;

import static backtrack.search.playback.EarlierTriesTest.QUEENS;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.Tiers;
import backtrack.notebook.SolverRun;
import backtrack.notebook.TeachingSolver;
import backtrack.puzzle.Puzzle;
import backtrack.puzzle.Queens;
import backtrack.puzzle.Sudoku;
import backtrack.search.SearchAnalysis;
import backtrack.trace.TracedTestProgram;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

class SearchComparisonTest {
    private static final String FIRST = QUEENS.replace("== n) return false", "== n) return true");
    private static final String SUMS =
            """
            int[] items = {1, 2, 3, 4, 5};
            int target = 6;
            int found;
            void pick(List<Integer> chosen, int from, int sum) {
                if (sum == target) { found++; return; }
                for (int i = from; i < items.length; i++) {
                    chosen.add(items[i]);
                    pick(chosen, i + 1, sum + items[i]);
                    chosen.removeLast();
                }
            }
            void main() { pick(new ArrayList<>(), 0, 0); }
            """;
    private static final String PRUNED =
            SUMS.replace("chosen.add(", "if (sum + items[i] > target) continue; chosen.add(");

    private static final Map<String, SearchAnalysis> RUNS = new HashMap<>();

    @AfterAll
    static void deleteRecordings() {
        RUNS.values().forEach(it -> it.recording().close());
    }

    private static SearchAnalysis run(String source) {
        return RUNS.computeIfAbsent(
                source, it -> EarlierTriesTest.play(TracedTestProgram.record(it)).analysis());
    }

    private static String compare(String own, String other) {
        return switch (SearchComparison.of(run(own), run(own).searches().getFirst(), run(other))) {
            case SearchComparison.Refused(String why) -> why;
            case SearchComparison.Measured both -> both.verdict();
        };
    }

    @Test
    void aCountOfAllSolutionsIsMeasuredOnlyAsFarAsASolverThatStops() {
        assertThat(compare(QUEENS, FIRST))
                .isEqualTo(
                        "Both are counted up to the first solution, since the other finds no"
                                + " more. This run makes as many placements.");
    }

    @Test
    void pruningAPlainSearchSavesPlacements() {
        assertThat(compare(PRUNED, SUMS))
                .isEqualTo(
                        "Both search to the end, and find 3 results. This run makes 15 fewer"
                                + " placements.");
    }

    @Test
    void anotherPuzzleOrInputIsRefused() {
        assertThat(compare(FIRST.replace("n = 5", "n = 6"), FIRST))
                .isEqualTo("They do different jobs: the board has 6 rows here and 5 there.");
        assertThat(compare(PRUNED.replace("target = 6", "target = 7"), PRUNED))
                .isEqualTo("They do different jobs: target is 7 here and 6 there.");
    }

    @Test
    void anInputThatIsInNoVariableIsToldByTheResults() {
        String six = PRUNED.replace("sum == target", "sum == 6");
        assertThat(compare(six.replace("sum == 6", "sum == 4"), six))
                .isEqualTo("They do different jobs: they find different results.");
    }

    @Test
    void theSameItemsInAnotherOrderAreTheSameJob() {
        assertThat(compare(PRUNED.replace("1, 2, 3, 4, 5", "5, 4, 3, 2, 1"), PRUNED))
                .startsWith("Both ");
    }

    @Test
    @Tag(Tiers.RELEASE)
    void aRunThatCrashesIsCreditedWithNoSaving() {
        String crashing = PRUNED.replace("found++;", "").replace("i < items", "i <= items");
        assertThat(compare(crashing, SUMS)).isEqualTo("This run did not finish its search.");
    }

    @Test
    @Tag(Tiers.RELEASE)
    void theKitsSolversLookForAsManySolutionsAsTheyAreTold() {
        assertThat(solutions(TeachingSolver.ROWS, Queens.classic(5), 11)).isEqualTo(10);
        assertThat(solutions(TeachingSolver.FEWEST, Sudoku.of("1234" + ".".repeat(12)), 3))
                .isEqualTo(3);
    }

    private static int solutions(TeachingSolver solver, Puzzle puzzle, int wanted) {
        try (SolverRun run =
                SolverRun.unattended(solver.order(puzzle, wanted), Duration.ofMinutes(2))) {
            return run.finished().total().solutions();
        }
    }
}
