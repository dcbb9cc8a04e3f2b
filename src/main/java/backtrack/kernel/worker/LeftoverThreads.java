package backtrack.kernel.worker;

import backtrack.kernel.diagnostics.LearnerStackTraces;
import backtrack.kernel.protocol.CellProblem;
import backtrack.trace.Recorder;

import org.jspecify.annotations.Nullable;

import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;

/**
 * The threads that outlast a cell or a {@code main}. A cell's would go on changing variables under
 * the next cell, which is hidden state. A program's are part of its run. An idle pool is neither.
 */
final class LeftoverThreads {
    private static final Duration GRACE = Duration.ofMillis(900);

    /** Long enough for a thread that was only just started to reach the learner's code. */
    private static final Duration GLANCE = Duration.ofMillis(25);

    private static final Pattern TOOLKIT = Pattern.compile("AWT-.*|JavaFX.*|DestroyJavaVM");

    private final LearnerStackTraces traces;
    private final @Nullable Recorder recorder;

    LeftoverThreads(LearnerStackTraces traces, @Nullable Recorder recorder) {
        this.traces = traces;
        this.recorder = recorder;
    }

    /** Gives a cell's threads a moment to end, and then one that has not. */
    Optional<Thread> afterCell() {
        long deadline = System.nanoTime() + GRACE.toNanos();
        Optional<Thread> busy;
        do {
            busy = find((_, stack) -> isAtWork(stack));
        } while (busy.isPresent() && System.nanoTime() - deadline < 0);
        return busy;
    }

    /** Waits, as the JVM does, for each thread that is no daemon and is not one of the kit's. */
    void awaitProgram(Set<Thread> older) {
        BiPredicate<Thread, StackTraceElement[]> keepsAlive =
                (thread, stack) ->
                        !thread.isDaemon()
                                && (isAtWork(stack)
                                        || (!older.contains(thread)
                                                && hasWorkToCome(thread, stack)));
        // Twice over, since a thread that has been handed a task takes a moment to wake.
        for (int quiet = 0; quiet < 2; ) {
            quiet = find(keepsAlive).isPresent() ? 0 : quiet + 1;
        }
    }

    /** One that is reporting its failure has left the learner's code, but is not done. */
    private boolean isAtWork(StackTraceElement[] stack) {
        return traces.outermostCell(stack).isPresent() || isIn(stack, "dispatchUncaughtException");
    }

    /** A timer's thread sleeps until its next task is due, and waits for good if it has none. */
    private static boolean hasWorkToCome(Thread thread, StackTraceElement[] stack) {
        boolean idlePool =
                isIn(stack, "getTask")
                        && Arrays.stream(stack)
                                .noneMatch(it -> it.getClassName().endsWith("DelayedWorkQueue"));
        return !TOOLKIT.matcher(thread.getName()).matches()
                && switch (thread.getState()) {
                    case RUNNABLE, BLOCKED -> true;
                    case TIMED_WAITING -> !idlePool;
                    case NEW, WAITING, TERMINATED -> false;
                };
    }

    private static boolean isIn(StackTraceElement[] stack, String method) {
        return Arrays.stream(stack).anyMatch(it -> it.getMethodName().equals(method));
    }

    /** The JVM does not list virtual threads, so those come from the recorder. */
    private Optional<Thread> find(BiPredicate<Thread, StackTraceElement[]> wanted) {
        LockSupport.parkNanos(GLANCE.toNanos());
        Map<Thread, StackTraceElement[]> stacks = Thread.getAllStackTraces();
        if (recorder != null) {
            recorder.busyThreads().forEach(thread -> stacks.put(thread, thread.getStackTrace()));
        }
        return stacks.entrySet().stream()
                .filter(entry -> wanted.test(entry.getKey(), entry.getValue()))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    CellProblem describe(Thread thread, String cell) {
        String name = thread.getName().isEmpty() ? "a thread" : "the thread " + thread.getName();
        return traces.problem(
                "The cell ended but left " + name + " running, so it was stopped.",
                "Let the thread's loop end, and wait for it with `join()` before the cell ends.",
                thread.getStackTrace(),
                cell);
    }
}
