package backtrack.kernel.client;

import backtrack.kernel.protocol.AnswerMistake;
import backtrack.kernel.protocol.AnswerWithTests;
import backtrack.kernel.protocol.CellOutcome;
import backtrack.kernel.protocol.CellProblem;
import backtrack.kernel.protocol.CompiledTests;
import backtrack.kernel.protocol.TestProgress;
import backtrack.kernel.protocol.TestResult;
import backtrack.kernel.protocol.TestResult.Fault;
import backtrack.kernel.protocol.WorkerEndMessages;
import backtrack.kernel.protocol.WorkerRequest;
import backtrack.kernel.protocol.WorkerSettings;
import backtrack.platform.ScratchFolder;

import org.jspecify.annotations.Nullable;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BooleanSupplier;

/**
 * Runs exercises' tests in a worker that is kept warm. If a test takes the worker down with it, the
 * rest run in a new one. One thread at a time may use it, and any may close it.
 */
public final class TestWorkerClient implements AutoCloseable {
    /** The worker stops a test itself. It is killed only if that does not work. */
    private static final Duration GRACE = Duration.ofSeconds(2);

    /** A worker holds its own limits. This, with ten times a test's, is for one that has hung. */
    private static final Duration LONGEST_SILENCE = Duration.ofMinutes(10);

    /** For a worker that ends or hangs with no word of why. */
    private static final int MOST_TRIES = 2;

    /**
     * How the tests ended, in order, or else why none could run.
     *
     * @param helpers the names of those that the answer needed
     * @param conclusive false if the computer or the kit failed, so that it says nothing of the
     *     answer
     */
    public record Report(
            List<CellProblem> errors,
            List<TestResult> tests,
            List<String> helpers,
            boolean conclusive) {
        private static Report inconclusive(List<CellProblem> why) {
            return new Report(why, List.of(), List.of(), false);
        }
    }

    private final TestWorkerLauncher launcher;
    private final Duration limit;
    private final CompiledTests precompiled;
    private final Queue<TestProgress> news = new ConcurrentLinkedQueue<>();
    private WorkerClient worker;
    private volatile long killAt;
    private volatile boolean closed;

    /** Starts a worker at once. The limit is for each test. */
    public TestWorkerClient(
            ScratchFolder scratch, Duration limit, Isolation isolation, CompiledTests precompiled) {
        launcher = new TestWorkerLauncher(scratch, isolation);
        this.limit = limit;
        this.precompiled = precompiled;
        worker = new WorkerClient(launcher::worker, this::hear);
    }

    /** Runs every test, unless the run is no longer wanted. Then the report has an error. */
    public Report run(AnswerWithTests suite, BooleanSupplier unwanted) {
        List<TestResult> results = new ArrayList<>();
        List<String> helpers = List.of();
        for (int setbacks = 0; ; ) {
            CellOutcome outcome = ask(suite, results, null, unwanted);
            if (closed || unwanted.getAsBoolean()) {
                return Report.inconclusive(WorkerEndMessages.stopped().problems());
            }
            int before = results.size();
            List<TestResult> left = new ArrayList<>();
            boolean planned = false;
            Fault stuck = null;
            for (TestProgress item : news) {
                switch (item) {
                    case TestProgress.Rejected(List<CellProblem> problems, List<String> used) -> {
                        return new Report(problems, List.of(), used, true);
                    }
                    case TestProgress.Needs(List<String> used) -> helpers = used;
                    case TestProgress.Planned(List<TestResult> tests) -> {
                        planned = true;
                        left.addAll(tests);
                    }
                    case TestProgress.Stuck(Fault fault) -> stuck = fault;
                    case TestProgress.Ended(TestResult result) -> {
                        left.removeIf(test -> test.id().equals(result.id()));
                        results.add(result);
                        stuck = null;
                    }
                    case TestProgress.Compiled(CompiledTests.Classes classes) ->
                            precompiled.keep(suite, classes);
                    case TestProgress.Found _, TestProgress.Recorded _, TestProgress.Written _ -> {}
                }
            }
            if (stuck == null
                    && outcome.equals(
                            WorkerEndMessages.died("" + WorkerSettings.MEMORY_FULL, false))) {
                stuck = Fault.of(TestResult.Cause.MEMORY, WorkerEndMessages.memoryFull());
            }
            if (stuck != null && !left.isEmpty()) {
                long took = stuck.cause() == TestResult.Cause.TIME ? limit.toMillis() : 0;
                results.add(left.removeFirst().ended(stuck, null, took));
            }
            if (planned && left.isEmpty()) {
                CellProblem none = CellProblem.of(suite.tests().name() + " ran no tests.", "");
                return results.isEmpty()
                        ? Report.inconclusive(List.of(none))
                        : new Report(List.of(), List.copyOf(results), helpers, true);
            } else if (results.size() == before && ++setbacks == MOST_TRIES) {
                return Report.inconclusive(List.of(unfinished(outcome)));
            }
        }
    }

    private static CellProblem unfinished(CellOutcome outcome) {
        String why =
                outcome.status() == CellOutcome.Status.STOPPED || outcome.problems().isEmpty()
                        ? "The Java that runs the tests stopped answering."
                        : outcome.problems().getFirst().message().replace("the cells", "the tests");
        return CellProblem.of(
                why, "The tests did not finish, so this says nothing of the answer. Try again.");
    }

    /**
     * Runs the tests again as far as one that failed, with the answer's static fields reset before
     * each example. It gives a mistake only if that test then passes.
     */
    public Optional<AnswerMistake> retryAfresh(
            AnswerWithTests suite,
            List<TestResult> tests,
            TestResult failed,
            BooleanSupplier unwanted) {
        ask(suite, after(failed, tests), new WorkerRequest.ResetStatics(), unwanted);
        return last(TestProgress.Found.class).map(TestProgress.Found::leftover);
    }

    /**
     * Runs the tests again as far as one of them, and records the call that failed it, or its first
     * search if it passed. Recording slows code, so no verdict ever comes from this run.
     */
    public Optional<TestProgress.Recorded> record(
            AnswerWithTests suite,
            List<TestResult> tests,
            TestResult test,
            Path file,
            BooleanSupplier unwanted) {
        Fault fault = test.fault();
        TestResult.Call call = fault == null ? test.search() : fault.call();
        boolean ended =
                fault != null
                        && (fault.cause() == TestResult.Cause.WRONG_ANSWER
                                || fault.cause() == TestResult.Cause.EXCEPTION);
        var focus =
                new WorkerRequest.RecordCall(
                        test.id(),
                        call == null ? 0 : call.number(),
                        launcher.recordingFor(file),
                        !ended || (call != null && call.isSearch()),
                        call != null && call.cell() >= 0);
        ask(suite, after(test, tests), focus, unwanted);
        launcher.collect(file);
        return last(TestProgress.Recorded.class);
    }

    /** Runs all but some tests as far as one fails, and gives the last call into the answer. */
    public Optional<TestProgress.Written> lastCall(AnswerWithTests suite, List<TestResult> skip) {
        ask(suite, skip, new WorkerRequest.WriteCall(), () -> false);
        return last(TestProgress.Written.class);
    }

    private static List<TestResult> after(TestResult last, List<TestResult> tests) {
        return tests.subList(tests.indexOf(last) + 1, tests.size());
    }

    private <T extends TestProgress> Optional<T> last(Class<T> kind) {
        return news.stream().filter(kind::isInstance).map(kind::cast).reduce((_, later) -> later);
    }

    private CellOutcome ask(
            AnswerWithTests suite,
            List<TestResult> skip,
            WorkerRequest.@Nullable Focus focus,
            BooleanSupplier unwanted) {
        WorkerClient fit = fitWorker();
        news.clear();
        waitFor(longestSilence());
        List<String> ids = skip.stream().map(TestResult::id).toList();
        return fit.run(
                new WorkerRequest.Test(
                        suite,
                        ids,
                        limit.toMillis(),
                        focus,
                        precompiled.of(suite),
                        precompiled.learns()),
                Optional.empty(),
                () -> closed || unwanted.getAsBoolean() || millis() > killAt);
    }

    private void hear(TestProgress item) {
        waitFor(item instanceof TestProgress.Stuck ? GRACE : longestSilence());
        news.add(item);
    }

    private Duration longestSilence() {
        return LONGEST_SILENCE.plus(limit.multipliedBy(10));
    }

    private void waitFor(Duration silence) {
        killAt = millis() + silence.toMillis();
    }

    private static long millis() {
        return System.nanoTime() / 1_000_000;
    }

    private synchronized WorkerClient fitWorker() {
        if (!worker.isClean()) {
            worker.close();
            worker = new WorkerClient(launcher::worker, this::hear);
        }
        return worker;
    }

    @Override
    public synchronized void close() {
        closed = true;
        worker.close();
        worker.awaitEnd();
    }
}
