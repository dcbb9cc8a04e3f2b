package backtrack.run.calls;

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

    /** One bit for each call that is of a method that recurses, or has such a call inside it. */
    private final IntPages leadsToRecursion = new IntPages();

    private int added;
    private volatile int published;

    ThreadCalls(int number, String name, int firstStep) {
        this.number = number;
        this.name = name;
        add(firstStep, NONE, 0, 0);
        publish();
    }

    int add(int step, int parent, int label, int original) {
        if (added % Integer.SIZE == 0) {
            leadsToRecursion.add(0);
        }
        rows.add(step);
        rows.add(OPEN);
        rows.add(parent);
        rows.add(label);
        rows.add(0);
        rows.add(original);
        return added++;
    }

    void end(int call, int step, int result) {
        rows.set(call * COLUMNS + RESULT, result);
        rows.set(call * COLUMNS + END, step);
    }

    void setOriginal(int call, int step) {
        rows.set(call * COLUMNS + ORIGINAL, step);
    }

    void markRecursive(int call) {
        for (int at = call; at != NONE && !leadsToRecursion(at); at = parent(at)) {
            int word = at / Integer.SIZE;
            leadsToRecursion.set(word, leadsToRecursion.get(word) | 1 << at);
        }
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

    /** The step of the first call that this one repeats, or 0. */
    int original(int call) {
        return rows.get(call * COLUMNS + ORIGINAL);
    }

    boolean leadsToRecursion(int call) {
        return (leadsToRecursion.get(call / Integer.SIZE) >>> call & 1) != 0;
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

    /** The first call in a range, both ends included, that leads to recursion. */
    int firstLeading(int from, int to) {
        for (int at = from; at <= to; at = (at | (Integer.SIZE - 1)) + 1) {
            int bits = leadsToRecursion.get(at / Integer.SIZE) >>> at;
            if (bits != 0) {
                int found = at + Integer.numberOfTrailingZeros(bits);
                return found <= to ? found : NONE;
            }
        }
        return NONE;
    }

    /** The last call up to this one that leads to recursion, or 0. */
    int lastLeading(int to) {
        for (int at = to; at >= 0; at = (at & -Integer.SIZE) - 1) {
            int bits = leadsToRecursion.get(at / Integer.SIZE) << ~at;
            if (bits != 0) {
                return at - Integer.numberOfLeadingZeros(bits);
            }
        }
        return 0;
    }

    int countLeading(int from, int to) {
        int count = 0;
        for (int at = from; at <= to; at = (at | (Integer.SIZE - 1)) + 1) {
            int bits = leadsToRecursion.get(at / Integer.SIZE) >>> at;
            count += Integer.bitCount(to - at < Integer.SIZE ? bits << ~(to - at) : bits);
        }
        return count;
    }
}
