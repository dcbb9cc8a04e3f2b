package backtrack.kernel;

import backtrack.kernel.TestResult.Fault;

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
public final class Tester implements AutoCloseable {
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
            List<Problem> errors,
            List<TestResult> tests,
            List<String> helpers,
            boolean conclusive) {
        private static Report inconclusive(List<Problem> why) {
            return new Report(why, List.of(), List.of(), false);
        }
    }

    private final Quarters quarters;
    private final Duration limit;
    private final Precompiled precompiled;
    private final Queue<TestNews> news = new ConcurrentLinkedQueue<>();
    private Worker worker;
    private volatile long killAt;
    private volatile boolean closed;

    /** Starts a worker at once. The limit is for each test. */
    public Tester(Scratch scratch, Duration limit, Isolation isolation, Precompiled precompiled) {
        quarters = new Quarters(scratch, isolation);
        this.limit = limit;
        this.precompiled = precompiled;
        worker = new Worker(quarters::worker, this::hear);
    }

    /** Runs every test, unless the run is no longer wanted. Then the report has an error. */
    public Report run(Suite suite, BooleanSupplier unwanted) {
        List<TestResult> results = new ArrayList<>();
        List<String> helpers = List.of();
        for (int setbacks = 0; ; ) {
            Outcome outcome = ask(suite, results, null, unwanted);
            if (closed || unwanted.getAsBoolean()) {
                return Report.inconclusive(Endings.stopped().problems());
            }
            int before = results.size();
            List<TestResult> left = new ArrayList<>();
            boolean planned = false;
            Fault stuck = null;
            for (TestNews item : news) {
                switch (item) {
                    case TestNews.Rejected(List<Problem> problems, List<String> used) -> {
                        return new Report(problems, List.of(), used, true);
                    }
                    case TestNews.Needs(List<String> used) -> helpers = used;
                    case TestNews.Planned(List<TestResult> tests) -> {
                        planned = true;
                        left.addAll(tests);
                    }
                    case TestNews.Stuck(Fault fault) -> stuck = fault;
                    case TestNews.Ended(TestResult result) -> {
                        left.removeIf(test -> test.id().equals(result.id()));
                        results.add(result);
                        stuck = null;
                    }
                    case TestNews.Compiled(Precompiled.Classes classes) ->
                            precompiled.keep(suite, classes);
                    case TestNews.Found _ -> {}
                }
            }
            if (stuck == null && outcome.equals(Endings.died("" + WorkerSettings.MEMORY_FULL))) {
                stuck = Fault.of(TestResult.Cause.MEMORY, Endings.memoryFull());
            }
            if (stuck != null && !left.isEmpty()) {
                results.add(left.removeFirst().ended(stuck, null));
            }
            if (planned && left.isEmpty()) {
                return results.isEmpty()
                        ? Report.inconclusive(
                                List.of(Problem.of(suite.tests().name() + " ran no tests.", "")))
                        : new Report(List.of(), List.copyOf(results), helpers, true);
            } else if (results.size() == before && ++setbacks == MOST_TRIES) {
                return Report.inconclusive(List.of(unfinished(outcome)));
            }
        }
    }

    private static Problem unfinished(Outcome outcome) {
        String why =
                outcome.status() == Outcome.Status.STOPPED || outcome.problems().isEmpty()
                        ? "The Java that runs the tests stopped answering."
                        : outcome.problems().getFirst().message().replace("the cells", "the tests");
        return Problem.of(
                why, "The tests did not finish, so this says nothing of the answer. Try again.");
    }

    /**
     * Runs the tests again as far as one that failed, with the answer's static fields reset before
     * each example. It gives a mistake only if that test then passes.
     */
    public List<Clue> retryAfresh(
            Suite suite, List<TestResult> tests, TestResult failed, BooleanSupplier unwanted) {
        return clues(suite, tests, failed, new Request.Focus(failed.id(), 0, null, true), unwanted);
    }

    /**
     * Runs the tests again as far as one of them, and gives the mistakes that it was seen to make.
     * Watching slows code and calls its {@code equals}, so no verdict ever comes from this run.
     *
     * @param call which of that test's calls to record, if a file is given
     */
    public List<Clue> lookInto(
            Suite suite,
            List<TestResult> tests,
            TestResult test,
            int call,
            Optional<Path> recording,
            BooleanSupplier unwanted) {
        String file = recording.map(quarters::recordingFor).orElse(null);
        List<Clue> clues =
                clues(
                        suite,
                        tests,
                        test,
                        new Request.Focus(test.id(), call, file, false),
                        unwanted);
        recording.ifPresent(quarters::collect);
        return clues;
    }

    private List<Clue> clues(
            Suite suite,
            List<TestResult> tests,
            TestResult last,
            Request.Focus focus,
            BooleanSupplier unwanted) {
        ask(suite, tests.subList(tests.indexOf(last) + 1, tests.size()), focus, unwanted);
        List<Clue> clues = new ArrayList<>();
        for (TestNews item : news) {
            if (item instanceof TestNews.Found found) {
                clues.addAll(found.clues());
            }
        }
        return clues;
    }

    private Outcome ask(
            Suite suite,
            List<TestResult> skip,
            Request.@Nullable Focus focus,
            BooleanSupplier unwanted) {
        Worker fit = fitWorker();
        news.clear();
        waitFor(longestSilence());
        List<String> ids = skip.stream().map(TestResult::id).toList();
        return fit.run(
                new Request.Test(
                        suite,
                        ids,
                        limit.toMillis(),
                        focus,
                        precompiled.of(suite),
                        precompiled.learns()),
                Optional.empty(),
                () -> closed || unwanted.getAsBoolean() || millis() > killAt);
    }

    private void hear(TestNews item) {
        waitFor(item instanceof TestNews.Stuck ? GRACE : longestSilence());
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

    private synchronized Worker fitWorker() {
        if (!worker.isClean()) {
            worker.close();
            worker = new Worker(quarters::worker, this::hear);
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
