package backtrack.kernel.junit;

import backtrack.kernel.protocol.TestProgress;
import backtrack.kernel.protocol.TestResult;
import backtrack.kernel.protocol.TestResult.Cause;
import backtrack.kernel.protocol.TestResult.Fault;
import backtrack.kernel.protocol.WorkerReply;
import backtrack.kernel.protocol.WorkerRequest;

import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Follows one run of a test class, holds each test to its limits, and tells how each ended. A test
 * is a method: one with parameters fails with the first of its cases that does.
 */
final class TestRunListener implements TestExecutionListener {
    /** For what a test class does outside its tests, such as loading the answer's class. */
    private static final long BETWEEN_TESTS_MILLIS = 60_000;

    private final WorkerRequest.Test order;
    private final TestFailureText failureText;
    private final @Nullable TestCallRecorder callRecorder;
    private final @Nullable TestCallWriter callWriter;
    private final Consumer<WorkerReply> replies;
    private final TestOutput output;
    private final Map<String, TestResult> waiting = new LinkedHashMap<>();
    private volatile @Nullable TestResult test;
    private @Nullable TestTimeBudget budget;
    private volatile TestExampleData facts = TestExampleData.NONE;
    private final AtomicInteger calls = new AtomicInteger();
    private volatile TestResult.@Nullable Call search;
    private volatile @Nullable Throwable failure;
    private volatile @Nullable Fault timeUp;

    /** The call recorder, while its test runs. */
    private volatile @Nullable TestCallRecorder recording;

    private volatile long began;
    private volatile boolean broken;
    private volatile boolean lastPassed;

    /** Let go when the memory is full, so that there is room to say so. */
    private volatile byte @Nullable [] reserve = new byte[4 << 20];

    TestRunListener(
            WorkerRequest.Test order,
            TestFailureText failureText,
            @Nullable TestCallRecorder callRecorder,
            @Nullable TestCallWriter callWriter,
            Consumer<WorkerReply> replies) {
        this.order = order;
        this.failureText = failureText;
        this.callRecorder = callRecorder;
        this.callWriter = callWriter;
        output = new TestOutput(() -> callRecorder == null ? null : callRecorder.recorder());
        this.replies = replies;
    }

    /** Runs the thread that runs the tests. Gives false if an error cut JUnit short. */
    boolean supervise(Thread tests) throws InterruptedException {
        Thread.setDefaultUncaughtExceptionHandler(
                (_, thrown) -> {
                    if (!(thrown instanceof RunawayGuard.Stopped)) {
                        failed(thrown);
                    }
                });
        tests.setUncaughtExceptionHandler(
                (_, thrown) -> {
                    reserve = null;
                    broken = true;
                    failure = thrown;
                });
        begin(null);
        tests.start();
        while (tests.isAlive()) {
            try {
                tests.join(20);
                stopIfOutOfTime(tests);
            } catch (OutOfMemoryError _) {
                // The answer has filled the memory, and its own thread is about to find that out.
            }
        }
        if (broken && test != null) {
            end(test);
        }
        return !broken && reserve != null;
    }

    /** It holds the lock, so that the next test cannot start and be stopped in this one's place. */
    private synchronized void stopIfOutOfTime(Thread tests) {
        if (budget != null && budget.isSpent()) {
            Fault fault = failureText.limit(Cause.TIME, tests.getStackTrace(), context());
            timeUp = fault;
            replies.accept(new TestProgress.Stuck(fault));
            budget = null;
            RunawayGuard.forbid(Cause.TIME);
            tests.interrupt();
        }
    }

    private synchronized void startClock(boolean inATest) {
        budget =
                new TestTimeBudget(
                        inATest ? order.millis() : Math.max(order.millis(), BETWEEN_TESTS_MILLIS));
    }

    /** The JVM is ending. Says so if the answer's call of {@code exit} got past the guard. */
    void reportExit() {
        for (StackTraceElement[] stack : Thread.getAllStackTraces().values()) {
            if (Stream.of(stack).anyMatch(it -> it.toString().contains("java.lang.Runtime.exit"))) {
                replies.accept(
                        new TestProgress.Stuck(failureText.limit(Cause.EXIT, stack, context())));
            }
        }
    }

    boolean lastPassed() {
        return lastPassed;
    }

    /** What the tests' support calls before each call into the answer. */
    Function<Map<String, Object>, Runnable> follower(Runnable beforeExample) {
        return all -> {
            TestExampleData next = new TestExampleData(all);
            boolean fresh = !next.isOf(facts);
            facts = next;
            int call = calls.incrementAndGet();
            if (fresh) {
                beforeExample.run();
                output.clear();
            }
            if (search == null && next.isSearch()) {
                search = next.call(call);
            }
            TestCallRecorder current = recording;
            return current == null ? () -> {} : current.callBegins(call, next);
        };
    }

    @Override
    public void testPlanExecutionStarted(TestPlan plan) {
        plan.getRoots().forEach(root -> list(plan, root));
        replies.accept(new TestProgress.Planned(List.copyOf(waiting.values())));
    }

    private void list(TestPlan plan, TestIdentifier node) {
        if (node.getSource().orElse(null) instanceof MethodSource source) {
            String method = source.getMethodName();
            String shown = node.getDisplayName();
            String title = shown.startsWith(method + "(") ? sentence(method) : shown;
            waiting.put(
                    node.getUniqueId(),
                    new TestResult(node.getUniqueId(), method, title, null, null, 0));
        } else {
            plan.getChildren(node).forEach(child -> list(plan, child));
        }
    }

    /** {@code solvesA9By9Grid} is "Solves a 9 by 9 grid". */
    private static String sentence(String method) {
        String words =
                method.replaceAll("(?<=.)(?=\\p{Lu})|(?<=\\p{L})(?=\\d)|_", " ")
                        .toLowerCase(Locale.ROOT)
                        .replace("sudoku", "Sudoku");
        return words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
    }

    @Override
    public void executionStarted(TestIdentifier node) {
        TestResult started = waiting.get(node.getUniqueId());
        if (started != null) {
            begin(started);
        }
    }

    @Override
    public void executionSkipped(TestIdentifier node, String reason) {
        for (TestResult skipped : under(node)) {
            begin(skipped);
            failed(new AssertionError("This test did not run: " + reason));
            end(skipped);
        }
    }

    @Override
    public void executionFinished(TestIdentifier node, TestExecutionResult result) {
        result.getThrowable().ifPresent(this::failed);
        TestCallRecorder current = recording;
        if (current != null && failure != null) {
            // A test with parameters goes on to its other cases.
            current.finish(failure);
        }
        // If a class fails before its tests start, they all fail with it.
        under(node).forEach(this::end);
    }

    private List<TestResult> under(TestIdentifier node) {
        return waiting.values().stream()
                .filter(it -> it.id().startsWith(node.getUniqueId()))
                .toList();
    }

    private synchronized void failed(Throwable thrown) {
        failure = failure == null ? thrown : failure;
        Optional.ofNullable(callWriter).ifPresent(TestCallWriter::testFailed);
    }

    private void begin(@Nullable TestResult next) {
        Thread.interrupted();
        test = next;
        facts = TestExampleData.NONE;
        calls.set(0);
        search = null;
        failure = null;
        timeUp = null;
        output.install();
        RunawayGuard.allow(failureText.mostTicks());
        recording = null;
        if (callRecorder != null && next != null && callRecorder.isFor(next.id())) {
            recording = callRecorder;
            callRecorder.testBegins();
        }
        startClock(next != null);
        began = System.nanoTime();
    }

    private void end(TestResult ended) {
        long millis = ended.equals(test) ? (System.nanoTime() - began) / 1_000_000 : 0;
        startClock(false);
        Throwable stopped = RunawayGuard.stopped();
        Throwable thrown = stopped == null ? failure : stopped;
        Fault fault =
                thrown == null || (timeUp != null && stopped == null)
                        ? timeUp
                        : failureText.explain(thrown, context());
        Optional.ofNullable(recording).ifPresent(it -> it.testEnded(facts, thrown));
        recording = null;
        Optional.ofNullable(callWriter)
                .flatMap(it -> it.testEnded(fault == null))
                .ifPresent(replies);
        waiting.remove(ended.id());
        test = null;
        lastPassed = fault == null;
        replies.accept(new TestProgress.Ended(ended.ended(fault, search, millis)));
    }

    private TestFailureText.Context context() {
        return new TestFailureText.Context(facts, calls.get(), output.text());
    }
}
