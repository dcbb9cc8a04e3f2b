package backtrack.kernel.junit;

import com.sun.management.OperatingSystemMXBean;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * A time limit that a busy computer cannot use up. It counts the time that the worker computes, and
 * the time that it sleeps or waits for something. Time spent waiting for a core is free.
 */
final class TestTimeBudget {
    private static final long LOOK_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    private final long limit;
    private final long start = System.nanoTime();
    private long lastLook = start;
    private long computedBefore = -1;
    private long idle;

    TestTimeBudget(long millis) {
        limit = TimeUnit.MILLISECONDS.toNanos(millis);
    }

    /** Ask often, from one thread, which must not be the one that does the work. */
    boolean isSpent() {
        long now = System.nanoTime();
        // Most tests end before the first look, which is slow to load what it needs.
        if (now - start < limit / 10 || now - lastLook < LOOK_NANOS) {
            return false;
        }
        long computed =
                ManagementFactory.getOperatingSystemMXBean() instanceof OperatingSystemMXBean system
                        ? system.getProcessCpuTime()
                        : now - start;
        if (computedBefore < 0) {
            computedBefore = computed;
        } else if (!anyWantsACore()) {
            // After a longer gap, this thread was itself kept waiting.
            idle += Math.min(now - lastLook, 2 * LOOK_NANOS);
        }
        lastLook = now;
        return now - start >= limit && computed - computedBefore + idle >= limit - limit / 10;
    }

    private static boolean anyWantsACore() {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        return Stream.of(threads.getThreadInfo(threads.getAllThreadIds(), 1))
                .anyMatch(it -> it != null && wantsACore(it));
    }

    /** Java calls a thread runnable even while it waits in native code. */
    private static boolean wantsACore(ThreadInfo thread) {
        return thread.getThreadId() != Thread.currentThread().threadId()
                && thread.getThreadState() == Thread.State.RUNNABLE
                && thread.getStackTrace().length > 0
                && !thread.getStackTrace()[0].isNativeMethod();
    }
}
