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

    /** How the tests ended, in order, or else why none could run. */
    public record Report(List<Problem> errors, List<TestResult> tests) {}

    private final Quarters quarters;
    private final Duration limit;
    private final Precompiled precompiled;
    private final Queue<TestNews> news = new ConcurrentLinkedQueue<>();
    private Worker worker;
    private volatile boolean closed;

    /** Starts a worker at once. The limit is for each test. */
    public Tester(Scratch scratch, Duration limit, Isolation isolation, Precompiled precompiled) {
        quarters = new Quarters(scratch, isolation);
        this.limit = limit;
        this.precompiled = precompiled;
        worker = new Worker(quarters::worker, news::add);
    }

    /** Runs every test, unless the run is no longer wanted. Then the report has an error. */
    public Report run(Suite suite, BooleanSupplier unwanted) {
        List<TestResult> results = new ArrayList<>();
        List<TestResult> left = new ArrayList<>();
        do {
            Outcome outcome = ask(suite, results, null, unwanted);
            Fault stuck = null;
            left.clear();
            boolean planned = false;
            for (TestNews item : news) {
                switch (item) {
                    case TestNews.Planned(List<TestResult> tests) -> planned = left.addAll(tests);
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
            if (closed || unwanted.getAsBoolean()) {
                return new Report(Endings.stopped().problems(), List.of());
            } else if (!planned || (outcome.problems().isEmpty() && results.isEmpty())) {
                return new Report(
                        outcome.problems().isEmpty()
                                ? List.of(Problem.of(suite.tests().name() + " ran no tests.", ""))
                                : outcome.problems(),
                        List.of());
            } else if (!left.isEmpty() && !outcome.problems().isEmpty()) {
                boolean stopped = outcome.status() == Outcome.Status.STOPPED;
                Fault fault =
                        stuck == null ? Faults.ofDeath(outcome.problems(), stopped, limit) : stuck;
                results.add(left.removeFirst().ended(fault, null));
            }
        } while (!left.isEmpty());
        return new Report(List.of(), List.copyOf(results));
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
        var focus =
                new Request.Focus(
                        test.id(), call, recording.map(quarters::recordingFor).orElse(null));
        ask(suite, tests.subList(tests.indexOf(test) + 1, tests.size()), focus, unwanted);
        recording.ifPresent(quarters::collect);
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
        List<String> ids = skip.stream().map(TestResult::id).toList();
        return fit.run(
                new Request.Test(
                        suite,
                        ids,
                        limit.toMillis(),
                        focus,
                        precompiled.of(suite),
                        precompiled.learns()),
                Optional.of(limit.plus(GRACE)),
                () -> closed || unwanted.getAsBoolean());
    }

    private synchronized Worker fitWorker() {
        if (!worker.isClean()) {
            worker.close();
            worker = new Worker(quarters::worker, news::add);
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
