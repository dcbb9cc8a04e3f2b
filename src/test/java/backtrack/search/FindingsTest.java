package backtrack.search;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.Tiers;
import backtrack.puzzle.Cell;
import backtrack.search.detect.SearchHints.ReadAs;
import backtrack.search.findings.Finding;
import backtrack.search.rules.Standing;
import backtrack.trace.TracedTestProgram;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

class FindingsTest {
    private static final String QUEENS =
            """
            int[][] board = new int[12][12];
            int failures;
            boolean isSafe(int row, int col) {
                for (int r = 0; r < row; r++)
                    for (int c = 0; c < 12; c++)
                        if (board[r][c] == 1 && (c == col || Math.abs(c - col) == row - r)) return false;
                return true;
            }
            boolean go(int row) {
                if (row == 12) return true;
                for (int col = 0; col < 12; col++) {
                    if (!isSafe(row, col)) continue;
                    board[row][col] = 1;
                    %s
                }
                return false;
            }
            void main() { go(0); }
            """;

    static Stream<PlantedFault> plainSearches() {
        return Tiers.share(PlantedFault.in("plain-faults.txt"), PlantedFault::name);
    }

    static Stream<PlantedFault> puzzles() {
        return Tiers.share(
                PlantedFault.in("puzzle-faults.txt").filter(it -> !it.name().isEmpty()),
                PlantedFault::name);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("plainSearches")
    @Tag(Tiers.BOTH)
    void aPlainSearchIsToldOfItsFaultAndOfNothingElse(PlantedFault fault) {
        try (TracedTestProgram.Run run = fault.run()) {
            SearchAnalysis analysis = PlantedFault.read(run.recording(), ReadAs.FOUND);

            if (!(run.result() instanceof Throwable)) {
                assertThat(analysis.mistakes()).as("%s did not crash", fault).isEmpty();
            }
            assertThat(names(analysis))
                    .as("%s: %s", fault, analysis.findingsFound())
                    .isEqualTo(fault.name());
        }
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("puzzles")
    @Tag(Tiers.BOTH)
    void aFaultHasOneNameAtEverySizeAndIsAMistakeByStatedRules(PlantedFault fault) {
        ReadAs rules =
                ReadAs.valueOf(fault.title().replaceFirst(" .*", "").toUpperCase(Locale.ROOT));
        try (TracedTestProgram.Run run = fault.run()) {
            SearchAnalysis stated = PlantedFault.read(run.recording(), rules);

            if (stated.mistakes().isEmpty()) {
                assertThat(run.result())
                        .as("%s has no mistake, so it must have done no harm", fault)
                        .isEqualTo(TracedTestProgram.compile(fault.correct()).runUnwoven());
            }
            if (!stated.mistakes().isEmpty() || fault.name().equals("forgotten-undo")) {
                SearchAnalysis found = PlantedFault.read(run.recording(), ReadAs.FOUND);
                assertThat(names(stated))
                        .as("%s: %s", fault, stated.findingsFound())
                        .isEqualTo(fault.name());
                assertThat(names(found))
                        .as("%s, unstated: %s", fault, found.findingsFound())
                        .isEqualTo(fault.name());
            }
        }
    }

    @Test
    void aCheckThatReadsTheWrongBoxIsShownWithTheCellThatItRead() {
        Finding finding =
                only(
                        sudoku("9")
                                .replace("r / box * box +", "r / box +")
                                .replace("c / box * box +", "c / box +"));

        assertThat(finding.line().code()).startsWith("if (grid[r / box +");
        assertThat(finding.marks())
                .hasSize(2)
                .allMatch(it -> finding.sentence().contains(it.toString()));
    }

    @Test
    void aSolverThatIsGivenClashingDigitsIsToldSoAndNotBlamed() {
        Finding finding = only(sudoku("4").replace("0300000020300012", "0303000020000012"));

        assertThat(finding.name()).isEqualTo(Finding.Name.CLASHING_GIVENS);
        assertThat(finding.isMistake()).isFalse();
        assertThat(finding.marks()).containsExactly(new Cell(0, 1), new Cell(0, 3));
    }

    @Test
    void aFillThatNeverGoesBackIsShownItsDeadEnd() {
        Finding finding =
                only(
                        sudoku("9")
                                .replace("if (solveSudoku()) return true;", "break;")
                                .replace("grid[r][c] = 0;", "")
                                .replace("return false; // a dead end", ""));

        assertThat(finding.name()).isEqualTo(Finding.Name.NEVER_BACKTRACKS);
        assertThat(finding.sentence()).contains("no digit fits " + finding.marks().getFirst());
    }

    @Test
    void aCellThatIsNeverVisitedIsNamed() {
        Finding finding =
                only(
                        sudoku("9")
                                .replace(
                                        "if (grid[r][c] != 0) continue;",
                                        "if (grid[r][c] != 0 || cell == 8) continue;"));

        assertThat(finding.name()).isEqualTo(Finding.Name.PASSES_OVER_CELL);
        assertThat(finding.marks()).containsExactly(new Cell(0, 8));
    }

    @Test
    void aBaseCaseThatIsJumpedOverIsDescribedAsThat() {
        Finding finding =
                only(
                        """
                        int hop(int row) {
                            if (row == 3) return 0;
                            return 1 + hop(row + 2);
                        }
                        void main() { hop(0); }
                        """);

        assertThat(finding.isMistake()).isTrue();
        assertThat(finding.sentence())
                .contains("`row` goes from 2 to 4, and jumps over 3", "line 2");
    }

    @Test
    void aRecursionThatStartsPastItsBaseCaseIsShownAtItsOwnCall() {
        Finding finding =
                only(
                        """
                        int product(int n) {
                            if (n == 1) return 1;
                            return n * product(n - 1);
                        }
                        void main() { product(0); }
                        """);

        assertThat(finding.sentence())
                .contains("the call at line 3, `n` goes from 0 to -1, away from 1");
    }

    @Test
    void aRunThatIsCutShortNamesTheLoopThatItWasIn(@TempDir Path folder) {
        String source =
                """
                int count(int col) {
                    for (int y = 0; y < 2; y++)
                        for (int x = 0; x < 2 && col < 100_000; col++)
                            if (x == y + 1) return 0;
                    return col;
                }
                void main() { count(0); }
                """;
        try (TracedTestProgram.Run run =
                TracedTestProgram.compile(source).run(folder.resolve("steps"), 50_000)) {
            SearchAnalysis analysis = PlantedFault.read(run.recording(), ReadAs.FOUND);

            assertThat(analysis.mistakes()).isEmpty();
            assertThat(analysis.observations())
                    .singleElement()
                    .extracting(Finding::sentence)
                    .asString()
                    .contains("the loop at line 3", "only `col` kept changing");
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
                    OBSERVATION | return go(row + 1);
                    OBSERVATION | if (go(row + 1)) return true; board[row][col] = 0; if (++failures > 20) return false;
                    MISTAKE     | if (go(row + 1)) return true; board[row][col] = 0; return false;
                    """)
    void toGiveUpIsNoMistakeInASearchThatMayBeGreedyOrHaveABudget(
            Finding.Grade grade, String rest) {
        String source = QUEENS.replace("12", "15").formatted(rest.replace("; ", ";\n"));
        try (TracedTestProgram.Run run = new PlantedFault("", "", source, "", source).run()) {
            SearchAnalysis analysis = PlantedFault.read(run.recording(), ReadAs.FOUND);

            assertThat(analysis.standing()).isEqualTo(Standing.ESTABLISHED);
            assertThat(names(analysis)).isEqualTo("gives-up-early");
            assertThat(analysis.findingsFound().getFirst().grade()).isEqualTo(grade);
        }
    }

    @Test
    void aMarkThatComesAndGoesWhileAQueenIsRemovedIsNoMove() {
        String plain =
                QUEENS.replace("12", "6")
                        .formatted("if (go(row + 1)) return true; lift(row, col);");

        assertThat(
                        placements(
                                plain
                                        + "void lift(int r, int c) { board[r][c] = 0;"
                                        + " board[r][c]++; board[r][c] = 0; }"))
                .isEqualTo(placements(plain + "void lift(int r, int c) { board[r][c] = 0; }"))
                .isEqualTo(31);
    }

    private static long placements(String source) {
        try (TracedTestProgram.Run run = new PlantedFault("", "", source, "", source).run()) {
            return PlantedFault.read(run.recording(), ReadAs.FOUND).total().placed();
        }
    }

    @Test
    void aStepOffTheGridIsShownWithItsRowAndColumn() {
        Finding finding =
                only(
                        """
                        int[][] seen = new int[3][4];
                        int[] down = {1, 0, -1}, across = {0, 1, 0};
                        void go(int r, int c) {
                            seen[r][c] = 1;
                            for (int k = 0; k < 3; k++) {
                                if (r + down[k] > 2) continue;
                                if (seen[r + down[k]][c + across[k]] == 0) go(r + down[k], c + across[k]);
                            }
                        }
                        void main() { go(0, 0); }
                        """);

        assertThat(finding.sentence())
                .contains("`seen[2][4]` at line 7", "second index can only be 0 to 3");
    }

    @Test
    @Tag(Tiers.RELEASE)
    void aSearchOfWordsWithNoBaseCaseIsStillASearch() {
        String source =
                """
                void spell(String word) {
                    spell(word + "a");
                    spell(word + "b");
                }
                void main() { spell(""); }
                """;
        try (TracedTestProgram.Run run = new PlantedFault("", "", source, "", source).run()) {
            SearchAnalysis analysis = PlantedFault.read(run.recording(), ReadAs.FOUND);

            assertThat(analysis.searches()).hasSize(1);
            assertThat(names(analysis)).isEqualTo("missing-base-case");
        }
    }

    private static String sudoku(String size) {
        return PlantedFault.in("puzzle-faults.txt")
                .filter(it -> it.title().startsWith("sudoku") && it.size().equals(size))
                .findFirst()
                .orElseThrow()
                .correct();
    }

    private static Finding only(String source) {
        try (TracedTestProgram.Run run = new PlantedFault("", "", source, "", source).run()) {
            List<Finding> findings =
                    PlantedFault.read(run.recording(), ReadAs.FOUND).findingsFound();
            assertThat(findings).hasSize(1);
            return findings.getFirst();
        }
    }

    private static String names(SearchAnalysis analysis) {
        return String.join(
                " ", analysis.findingsFound().stream().map(it -> it.name().toString()).toList());
    }
}
