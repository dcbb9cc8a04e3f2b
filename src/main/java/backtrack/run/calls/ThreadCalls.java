package backtrack.run.calls;

import org.jspecify.annotations.Nullable;

/**
 * The calls of one thread, numbered in the order in which they began, at 24 bytes each. In that
 * order the calls inside a call come straight after it, so no links to children are needed. Number
 * 0 stands for the thread itself, and is the parent of its outermost calls.
 */
final class ThreadCalls {
    static final int NONE = -1;

    /** The end of a call that has not ended. */
    static final int OPEN = Integer.MAX_VALUE;

    private static final int START = 0;
    private static final int END = 1;
    private static final int PARENT = 2;
    private static final int LABEL = 3;
    private static final int RESULT = 4;
    private static final int ORIGINAL = 5;
    private static final int COLUMNS = 6;

    final int number;
    final String name;
    private final IntPages rows = new IntPages();

    /** The calls of methods that recurse. */
    final CallBits recursive = new CallBits();

    /** Those, and the calls that have one of them inside. The rest are helpers. */
    final CallBits leading = new CallBits();

    final CallBits repeated = new CallBits();

    private int added;
    private volatile int published;

    ThreadCalls(int number, String name, int firstStep) {
        this.number = number;
        this.name = name;
        add(firstStep, NONE, 0);
        publish();
    }

    int add(int step, int parent, int label) {
        recursive.makeRoomFor(added);
        leading.makeRoomFor(added);
        repeated.makeRoomFor(added);
        rows.add(step);
        rows.add(OPEN);
        rows.add(parent);
        rows.add(label);
        rows.add(0);
        rows.add(0);
        return added++;
    }

    void end(int call, int step, int result) {
        rows.set(call * COLUMNS + RESULT, result);
        rows.set(call * COLUMNS + END, step);
    }

    void markRecursive(int call, @Nullable Call original) {
        recursive.add(call);
        for (int at = call; at != NONE && !leading.has(at); at = parent(at)) {
            leading.add(at);
        }
        if (original != null) {
            int kept = original.thread() == this ? original.number() : -original.start();
            rows.set(call * COLUMNS + ORIGINAL, kept);
            repeated.add(call);
        }
    }

    /** The number that the next call will get. Only for the thread that adds them. */
    int next() {
        return added;
    }

    /** Whether a call that has ended had this many inside it. Only for that thread too. */
    boolean holdsExactly(int call, int count) {
        int last = call + count;
        return last < added
                && start(last) < end(call)
                && (last + 1 == added || start(last + 1) > end(call));
    }

    long idOf(int call) {
        return (long) number << 32 | call;
    }

    /** Lets other threads read the calls added so far. */
    void publish() {
        published = added;
    }

    int size() {
        return published;
    }

    int start(int call) {
        return rows.get(call * COLUMNS + START);
    }

    int end(int call) {
        return rows.get(call * COLUMNS + END);
    }

    int parent(int call) {
        return rows.get(call * COLUMNS + PARENT);
    }

    int label(int call) {
        return rows.get(call * COLUMNS + LABEL);
    }

    int result(int call) {
        return rows.get(call * COLUMNS + RESULT);
    }

    /** The call that a repeated one repeats: its number, or on another thread its step negated. */
    int original(int call) {
        return rows.get(call * COLUMNS + ORIGINAL);
    }

    int lastBegunBy(int step) {
        return rows.lastRowUpTo(step, size(), COLUMNS);
    }

    /** The last call to have begun inside a call by a step, or that call itself. */
    int lastInside(int call, int step) {
        // The size is read first: once a later call can be seen, so can this one's end.
        int size = size();
        return Math.max(call, rows.lastRowUpTo(Math.min(step, end(call)), size, COLUMNS));
    }

    /** The innermost call in progress at a step. A call is in progress at its last step. */
    int innermostAt(int step) {
        int call = lastBegunBy(step);
        while (end(call) < step) {
            call = parent(call);
        }
        return call;
    }
}
