package backtrack.kernel;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.Map;

/**
 * Tells a test that is slow from one that a busy computer has kept waiting for a core. It is for
 * one test, and is made only once that has lasted a while, because the first takes time to load.
 */
final class Patience {
    /** However busy the computer, a test gets its limit this many times over and no more. */
    private static final int MOST_TURNS = 6;

    /** A test that computed for this share of its limit has had its time. */
    private static final double FAIR_SHARE = 0.8;

    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final long atStart = computed();
    private int turns = 1;

    /** Asked each time that the limit has passed on the clock. */
    boolean allowsAnotherTurn(Thread tests, long limitMillis) {
        return turns++ < MOST_TURNS
                && (computed() - atStart) / 1e6 < FAIR_SHARE * limitMillis
                && (tests.getState() == Thread.State.RUNNABLE
                        || Thread.getAllStackTraces().entrySet().stream()
                                .anyMatch(Patience::wantsACore));
    }

    private long computed() {
        return Arrays.stream(threads.getAllThreadIds())
                .map(id -> Math.max(0, threads.getThreadCpuTime(id)))
                .sum();
    }

    /** A thread that waits in native code counts as runnable too. */
    private static boolean wantsACore(Map.Entry<Thread, StackTraceElement[]> thread) {
        StackTraceElement[] calls = thread.getValue();
        return !thread.getKey().equals(Thread.currentThread())
                && thread.getKey().getState() == Thread.State.RUNNABLE
                && calls.length > 0
                && !calls[0].isNativeMethod();
    }
}
