package backtrack.exercise;

import backtrack.kernel.client.Isolation;
import backtrack.kernel.client.TestWorkerClient;
import backtrack.kernel.protocol.AnswerMistake;
import backtrack.kernel.protocol.AnswerWithTests;
import backtrack.kernel.protocol.BoardData;
import backtrack.kernel.protocol.CompiledTests;
import backtrack.kernel.protocol.TestProgress;
import backtrack.kernel.protocol.TestResult;
import backtrack.kernel.protocol.TestResult.Call;
import backtrack.kernel.protocol.TestResult.Cause;
import backtrack.kernel.protocol.TestResult.Fault;
import backtrack.platform.ScratchFolder;
import backtrack.platform.SystemLibraries;
import backtrack.search.SearchAnalysis;
import backtrack.search.detect.SearchHints;
import backtrack.search.misuse.FailedCall;
import backtrack.trace.Recording;

import org.jspecify.annotations.Nullable;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;

/**
 * Checks answers against the course's own tests, never a workspace's copies. It keeps a warm
 * worker, so make one and use it for every check. One thread at a time may use it.
 */
public final class AnswerChecker implements AutoCloseable {
    /** To run into one of these again could take as long, so only {@link #watch} does. */
    static final Set<Cause> NOT_REPEATED =
            Set.of(Cause.TIME, Cause.MEMORY, Cause.EXIT, Cause.REFUSED);

    private record RecordedRun(
            SearchAnalysis analysis, int callStep, @Nullable FailedCall failure) {}

    private final ScratchFolder scratch = new ScratchFolder();
    private final TestWorkerClient testWorker;

    /** The limit is for each test. */
    public AnswerChecker(Duration limit) {
        this(limit, Isolation.NONE);
    }

    /** The same, for answers that someone else wrote. The thread that uses it must outlive it. */
    public AnswerChecker(Duration limit, Isolation isolation) {
        this(limit, isolation, CompiledTests.NONE);
    }

    /** The same, for one of several that run the same tests. */
    public AnswerChecker(Duration limit, Isolation isolation, CompiledTests precompiled) {
        testWorker = new TestWorkerClient(scratch, limit, isolation, precompiled);
    }

    /** Runs the tests on an answer in one file, and looks for the mistake behind a failure. */
    public CheckVerdict check(CheckSubject subject, String answer) {
        return check(subject, answer, List.of(), () -> false);
    }

    /**
     * The same, but it is stopped, at the cost of the worker, once it is no longer wanted.
     *
     * @param helpers the files beside the answer, from {@link AnswerSiblingFiles}
     */
    public CheckVerdict check(
            CheckSubject subject,
            String answer,
            List<AnswerWithTests.Source> helpers,
            BooleanSupplier unwanted) {
        return explain(test(subject, answer, helpers, unwanted), unwanted);
    }

    /** For a teacher: a check that goes on to the hidden tests if the others pass. */
    public CheckVerdict checkWithHiddenTests(
            Exercise exercise, String answer, List<AnswerWithTests.Source> helpers) {
        CheckVerdict shown = check(exercise, answer, helpers, () -> false);
        return HiddenTests.of(exercise)
                .filter(_ -> shown.passed())
                .map(hidden -> check(hidden, answer, helpers, () -> false))
                .orElse(shown);
    }

    /** The first half of a check: it only runs the tests. */
    public CheckVerdict test(
            CheckSubject subject, String answer, List<AnswerWithTests.Source> helpers) {
        return test(subject, answer, helpers, () -> false);
    }

    private CheckVerdict test(
            CheckSubject subject,
            String answer,
            List<AnswerWithTests.Source> helpers,
            BooleanSupplier unwanted) {
        TestWorkerClient.Report report = testWorker.run(suite(subject, answer, helpers), unwanted);
        return new CheckVerdict(
                subject,
                answer,
                helpers.stream().filter(it -> report.helpers().contains(it.name())).toList(),
                report.conclusive(),
                report.errors(),
                report.tests(),
                List.of(),
                Optional.empty(),
                0);
    }

    /** The second half: it adds the first failure's recording, and the mistake behind it. */
    public CheckVerdict explain(CheckVerdict verdict, BooleanSupplier unwanted) {
        TestResult failed = verdict.failure().orElse(null);
        Fault fault = failed == null ? null : failed.fault();
        if (failed == null || fault == null || NOT_REPEATED.contains(fault.cause())) {
            return verdict;
        }
        // With a leftover in a static field the call itself is right, whatever it went on to do.
        // But a task's checks set its variables on purpose.
        Optional<AnswerMistake> leftover =
                !(verdict.subject() instanceof TaskChecks)
                        ? testWorker.retryAfresh(suite(verdict), verdict.tests(), failed, unwanted)
                        : Optional.empty();
        Optional<AnswerMistake> named = leftover.or(() -> Optional.ofNullable(fault.advice()));
        Optional<RecordedRun> run = record(verdict, failed, unwanted);
        List<CheckVerdict.Advice> advice =
                named.map(it -> List.of(new CheckVerdict.Advice(it.name(), it.sentence())))
                        .or(
                                () ->
                                        run.map(
                                                it ->
                                                        AdviceChooser.choose(
                                                                fault,
                                                                it.analysis(),
                                                                it.failure(),
                                                                otherSources(verdict))))
                        .orElse(List.of());
        return with(verdict, advice, run);
    }

    /**
     * Records what a check did not: the first search of a passing answer, or a call that ran into a
     * limit, which may take as long again. The caller closes it.
     */
    public CheckVerdict watch(CheckVerdict verdict) {
        return verdict.failure()
                .or(() -> verdict.tests().stream().filter(it -> it.search() != null).findFirst())
                .map(test -> with(verdict, verdict.advice(), record(verdict, test, () -> false)))
                .orElse(verdict);
    }

    /** Records the call that failed any one of a verdict's tests. The caller closes it. */
    public CheckVerdict watch(CheckVerdict verdict, TestResult test) {
        return with(verdict, List.of(), record(verdict, test, () -> false));
    }

    /** The last call that the first failed test made, as Java for {@link AnswerTrials}. */
    public Optional<TestProgress.Written> failedCall(CheckVerdict verdict) {
        List<TestResult> others = new ArrayList<>(verdict.tests());
        return verdict.failure()
                .filter(others::remove)
                .flatMap(_ -> testWorker.lastCall(suite(verdict), others));
    }

    /** The same for the starter, which needs no check and no answer that compiles. */
    public Optional<TestProgress.Written> sampleCall(Exercise exercise) {
        String starter = Exercise.read(exercise.starter());
        return testWorker.lastCall(suite(exercise, starter, List.of()), List.of());
    }

    private static CheckVerdict with(
            CheckVerdict verdict, List<CheckVerdict.Advice> advice, Optional<RecordedRun> run) {
        return verdict.with(
                advice, run.map(RecordedRun::analysis), run.map(RecordedRun::callStep).orElse(0));
    }

    private Optional<RecordedRun> record(
            CheckVerdict verdict, TestResult test, BooleanSupplier unwanted) {
        Path file = scratch.newRecording();
        TestProgress.Recorded told =
                testWorker
                        .record(suite(verdict), verdict.tests(), test, file, unwanted)
                        .orElse(new TestProgress.Recorded(1, null));
        Recording recording = new Recording(file);
        recording.seal();
        if (recording.steps() == 0) {
            recording.close();
            return Optional.empty();
        }
        Call call = test.fault() == null ? test.search() : test.fault().call();
        SearchAnalysis analysis = SearchAnalysis.start(recording, hints(call));
        analysis.done().join();
        // The call may have been a click that no handler heard, which takes no step.
        int callStep = Math.clamp(told.callStep(), 1, recording.steps());
        return Optional.of(new RecordedRun(analysis, callStep, told.failure()));
    }

    /** A test states the rules by handing a board to a search. Any other call is no search. */
    private static SearchHints hints(@Nullable Call call) {
        return call != null && call.isSearch()
                ? new SearchHints(
                        "", Optional.ofNullable(call.board()).map(BoardData::puzzle), true)
                : new SearchHints("none", SearchHints.ReadAs.PLAIN, Optional.empty(), false);
    }

    /** What to call each file or cell that is not the answer itself, by its name in a recording. */
    private static Map<String, String> otherSources(CheckVerdict verdict) {
        Map<String, String> names = new HashMap<>();
        verdict.helpers().forEach(file -> names.put(file.name(), "`" + file.name() + "`"));
        if (verdict.subject() instanceof TaskChecks task) {
            task.lessons().forEach(cell -> names.put(cell.id(), cell.name()));
            task.learners().forEach(cell -> names.put(cell.id(), cell.name()));
        }
        return names;
    }

    private static AnswerWithTests suite(CheckVerdict verdict) {
        return suite(verdict.subject(), verdict.answer(), verdict.helpers());
    }

    private static AnswerWithTests suite(
            CheckSubject subject, String answer, List<AnswerWithTests.Source> helpers) {
        AnswerWithTests suite =
                switch (subject) {
                    case Exercise exercise -> filesOf(exercise, exercise.tests(), answer, helpers);
                    case HiddenTests(Exercise exercise) ->
                            filesOf(exercise, exercise.hiddenTests(), answer, helpers);
                    case TaskChecks task -> task.suite(answer);
                };
        if (suite.usesScreen() || suite.tests().text().contains("import javafx.")) {
            // Otherwise a right answer would fail, and be marked so.
            Optional<String> obstacle = SystemLibraries.TEXT.obstacle();
            if (obstacle.isPresent()) {
                throw new ExerciseException(
                        obstacle.get()
                                + ", and "
                                + subject.id()
                                + " cannot be checked without it.");
            }
        }
        return suite;
    }

    private static AnswerWithTests filesOf(
            Exercise exercise, Path tests, String answer, List<AnswerWithTests.Source> helpers) {
        List<AnswerWithTests.Source> files = new ArrayList<>(helpers);
        files.addFirst(new AnswerWithTests.Source(exercise.name() + ".java", answer));
        files = AnswerSiblingFiles.inNoPackage(files);
        return new AnswerWithTests(
                files.getFirst(),
                List.copyOf(files.subList(1, files.size())),
                Exercise.read(exercise.starter()),
                ExerciseCatalogue.source(tests),
                ExerciseCatalogue.support(exercise, tests));
    }

    @Override
    public void close() {
        testWorker.close();
        scratch.close();
    }
}
