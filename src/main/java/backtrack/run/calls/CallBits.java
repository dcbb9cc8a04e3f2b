package backtrack.run.calls;

/** One bit for each call of a thread. Unlike a BitSet, it may be read while it grows. */
final class CallBits {
    private static final int LAST_BIT = Integer.SIZE - 1;

    // A shift by a call's number takes only its low five bits, which are its place in its word.
    private final IntPages words = new IntPages();

    void makeRoomFor(int call) {
        if (call % Integer.SIZE == 0) {
            words.add(0);
        }
    }

    private int word(int call) {
        return words.get(call / Integer.SIZE);
    }

    void add(int call) {
        words.set(call / Integer.SIZE, word(call) | 1 << call);
    }

    void remove(int call) {
        words.set(call / Integer.SIZE, word(call) & ~(1 << call));
    }

    boolean has(int call) {
        return (word(call) >>> call & 1) != 0;
    }

    /** The first in a range, both ends included, or {@link ThreadCalls#NONE}. */
    int first(int from, int to) {
        for (int at = from; at <= to; at = (at | LAST_BIT) + 1) {
            int bits = word(at) >>> at;
            if (bits != 0) {
                int found = at + Integer.numberOfTrailingZeros(bits);
                return found <= to ? found : ThreadCalls.NONE;
            }
        }
        return ThreadCalls.NONE;
    }

    /** The last up to a call, or 0. */
    int last(int to) {
        for (int at = to; at >= 0; at = (at & ~LAST_BIT) - 1) {
            int bits = word(at) << ~at;
            if (bits != 0) {
                return at - Integer.numberOfLeadingZeros(bits);
            }
        }
        return 0;
    }

    int count(int from, int to) {
        int count = 0;
        for (int at = from; at <= to; at = (at | LAST_BIT) + 1) {
            int bits = word(at) >>> at;
            count += Integer.bitCount(to - at < Integer.SIZE ? bits << ~(to - at) : bits);
        }
        return count;
    }
}
