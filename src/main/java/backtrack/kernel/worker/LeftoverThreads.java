package backtrack.kernel.worker;

import backtrack.kernel.diagnostics.LearnerStackTraces;
import backtrack.kernel.protocol.CellProblem;
import backtrack.trace.Recorder;

import org.jspecify.annotations.Nullable;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;

/**
 * Finds a thread that is still in the learner's code after its cell has ended. It would go on
 * changing variables under the next cell, which is hidden state. An idle pool does not count.
 */
final class LeftoverThreads {
    private static final Duration GRACE = Duration.ofMillis(900);

    /** Long enough for a thread that was only just started to reach the learner's code. */
    private static final Duration GLANCE = Duration.ofMillis(25);

    private LeftoverThreads() {}

    static Optional<Thread> await(LearnerStackTraces traces, @Nullable Recorder recorder) {
        long deadline = System.nanoTime() + GRACE.toNanos();
        Optional<Thread> busy;
        do {
            LockSupport.parkNanos(GLANCE.toNanos());
            busy = find(traces, recorder == null ? List.of() : recorder.busyThreads());
        } while (busy.isPresent() && System.nanoTime() - deadline < 0);
        return busy;
    }

    /** The JVM does not list virtual threads, so those come from the recorder. */
    private static Optional<Thread> find(LearnerStackTraces traces, List<Thread> recorded) {
        Map<Thread, StackTraceElement[]> stacks = Thread.getAllStackTraces();
        recorded.forEach(thread -> stacks.put(thread, thread.getStackTrace()));
        return stacks.entrySet().stream()
                .filter(entry -> traces.outermostCell(entry.getValue()).isPresent())
                .map(Map.Entry::getKey)
                .findFirst();
    }

    static CellProblem describe(Thread thread, LearnerStackTraces traces, String cell) {
        String name = thread.getName().isEmpty() ? "a thread" : "the thread " + thread.getName();
        return traces.problem(
                "The cell ended but left " + name + " running, so it was stopped.",
                "Let the thread's loop end, and wait for it with `join()` before the cell ends.",
                thread.getStackTrace(),
                cell);
    }
}
