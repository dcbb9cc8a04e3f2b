package backtrack.search;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.Tiers;
import backtrack.kernel.client.WorkerClient;
import backtrack.kernel.protocol.CellJob;
import backtrack.kernel.protocol.CellOutcome;
import backtrack.kernel.protocol.ReplayJournal;
import backtrack.platform.ScratchFolder;
import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.search.detect.SearchHints;
import backtrack.search.findings.Finding;
import backtrack.search.moves.MoveList;
import backtrack.trace.Recording;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Solvers as people write them, each as it is and with each of its faults, through a real worker.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class SolversTest {
    /** No solver here that ends takes this many steps. */
    private static final int ENDLESS = 8_000_000;

    /** The others first show some lines after their cause, such as where the call returns. */
    private static final Set<Finding.Name> ON_THE_FAULTY_LINE =
            Set.of(
                    Finding.Name.REMOVE_BY_INDEX,
                    Finding.Name.ALIASED_SOLUTION,
                    Finding.Name.IGNORED_RESULT,
                    Finding.Name.UNDO_AFTER_SUCCESS);

    private final ScratchFolder scratch = new ScratchFolder();
    private WorkerClient worker;
    private Recording recording;
    private CellOutcome outcome;

    static Stream<CorpusSolver> solvers() {
        return CorpusSolver.all();
    }

    static Stream<CorpusSolver.Fault> faults() {
        return Tiers.share(
                CorpusSolver.all().flatMap(CorpusSolver::faults),
                it -> List.of(it.label(), it.isUnnamed()));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("solvers")
    void aCorrectSolverIsReadRightlyAndAccusedOfNothing(CorpusSolver solver) {
        SearchAnalysis analysis = trace(solver);

        assertThat(outcome.problems()).as("%s", solver).isEmpty();
        assertThat(analysis.findingsFound())
                .as("%s", solver)
                .map(it -> it.name() + ": " + it.sentence())
                .isEmpty();
        FrameAgreement.check(analysis, solver);
        assertThat(analysis.choices().join()).as("%s boards", solver).isNotEmpty();
        SearchAnalysis.Choice choice = analysis.choices().join().getFirst();
        MoveList.Counts counts = analysis.moves().total();
        assertThat(choice.puzzle())
                .as("%s", solver)
                .isEqualTo(solver.stated("puzzle").orElseThrow());
        assertThat(solver.stated("variable").orElseThrow().split("\\|", -1))
                .as("%s", solver)
                .contains(choice.variable());
        assertThat("" + counts.solutions())
                .as("%s solutions", solver)
                .isEqualTo(solver.stated("solutions").orElseThrow());
        assertThat(text(analysis.moves().firstSolution().orElseThrow()))
                .as("%s", solver)
                .isEqualTo(solver.stated("solution").orElseThrow());
        solver.stated("placements")
                .ifPresent(
                        stated ->
                                assertThat("" + counts.placed())
                                        .as("%s placements", solver)
                                        .isEqualTo(stated));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("faults")
    @Tag(Tiers.BOTH)
    void aFaultIsNamed(CorpusSolver.Fault fault) {
        SearchAnalysis analysis = trace(fault.applied());
        assertThat(analysis.failure()).isEmpty();
        List<Finding> mistakes = analysis.findingsFound();

        if (fault.isUnnamed()) {
            assertThat(mistakes).as("%s looks like a correct search", fault).isEmpty();
            return;
        }
        assertThat(mistakes).as("%s, which ended %s", fault, outcome.status()).isNotEmpty();
        FrameAgreement.check(analysis, fault);
        Finding first = mistakes.getFirst();
        assertThat(first.name().toString())
                .as("%s: %s", fault, first.sentence())
                .isEqualTo(fault.mistake());
        assertThat(first.sentence()).as("%s", fault).contains("line " + first.line().number());
        Finding stated = first.isMistake() ? first : withRulesStated(analysis, fault.solver());
        assertThat(stated.name()).as("%s, with its rules stated", fault).isEqualTo(first.name());
        assertThat(rulesNamedIn(stated.sentence()))
                .as("%s: %s", fault, stated.sentence())
                .isEqualTo(fault.rule().stream().toList());
        if (ON_THE_FAULTY_LINE.contains(first.name())) {
            assertThat(first.line().number())
                    .as("%s: %s", fault, first.sentence())
                    .isIn(fault.lines());
        }
    }

    private static Finding withRulesStated(SearchAnalysis analysis, CorpusSolver solver) {
        String puzzle = solver.stated("puzzle").orElseThrow().toUpperCase(Locale.ROOT);
        SearchAnalysis stated = analysis.readAs(SearchHints.ReadAs.valueOf(puzzle));
        stated.done().join();
        assertThat(stated.mistakes()).as("%s, with its rules stated", solver).isNotEmpty();
        return stated.mistakes().getFirst();
    }

    private static List<String> rulesNamedIn(String sentence) {
        return Pattern.compile("tests the (\\w+) rule")
                .matcher(sentence)
                .results()
                .map(it -> it.group(1))
                .toList();
    }

    private static String text(MoveList.Position solved) {
        Board board = solved.board();
        return solved.puzzle().name().equals("queens")
                ? board.filled().stream()
                        .map(Cell::column)
                        .map(String::valueOf)
                        .collect(Collectors.joining(","))
                : Arrays.stream(board.values())
                        .mapToObj(String::valueOf)
                        .collect(Collectors.joining());
    }

    private SearchAnalysis trace(CorpusSolver solver) {
        if (worker == null || !worker.recycle()) {
            closeWorker();
            worker = new WorkerClient(scratch, false, _ -> {}, _ -> {});
        }
        Path file = scratch.newRecording();
        recording = new Recording(file);
        List<String> input = new ArrayList<>(solver.input());
        input.add("");
        CellJob job =
                new CellJob(
                        solver.name(),
                        solver.name(),
                        solver.text(),
                        file.toString(),
                        List.copyOf(input),
                        solver.program(),
                        ReplayJournal.EMPTY,
                        CellJob.AtEffect.PERFORM,
                        false,
                        List.of());
        outcome =
                worker.run(
                        job,
                        Optional.of(Duration.ofSeconds(60)),
                        () -> {
                            recording.refresh();
                            return recording.steps() > ENDLESS;
                        });
        recording.seal();
        SearchAnalysis analysis =
                SearchAnalysis.start(recording, new SearchHints("", solver.given(), true));
        analysis.done().join();
        return analysis;
    }

    @AfterEach
    void deleteRecording() {
        recording.close();
    }

    private void closeWorker() {
        if (worker != null) {
            worker.close();
        }
    }

    @AfterAll
    void close() {
        closeWorker();
        scratch.close();
    }
}
