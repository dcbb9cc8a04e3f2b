package backtrack.run.calls;

import backtrack.trace.RecordingCursor;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Counts the calls of methods that recurse, and finds those that repeat. Arguments are compared for
 * such methods only, so a run with no recursion pays nothing. A method is known to recurse only
 * after some of its calls, which are then looked at again.
 */
final class RecursionTally {
    static final long NOT_HELD = -1;

    private final CallIndex index;
    private final FirstCalls firsts = new FirstCalls();
    private int calls;
    private int depth;
    private int repeated;
    private boolean depthKnown = true;
    private boolean repeatsKnown = true;

    RecursionTally(CallIndex index) {
        this.index = index;
    }

    /**
     * Counts a call if it repeats another, and gives the first like it if the index holds that.
     *
     * @param id the call's own, or {@link #NOT_HELD}
     */
    @Nullable Call original(long print, long id) {
        if (print == ArgumentFingerprints.UNKNOWN) {
            return null;
        }
        long first = firsts.get(print);
        if (first != 0) {
            repeated++;
        } else if (firsts.size() < CallIndex.MOST_CALLS) {
            firsts.put(print, id);
        } else {
            repeatsKnown = false;
        }
        return first > 0 ? index.call(first) : null;
    }

    /**
     * A search on a shared board calls {@code solve(2)} again and again, and none of those repeats
     * any work. So once equal calls of a method turn out differently, none of its calls is marked.
     * They are still counted.
     *
     * @param last the last call inside it
     */
    void ended(CalledMethod method, ThreadCalls thread, int call, int last) {
        Call original = index.original(thread, call);
        if (original == null || original.end() >= thread.end(call)) {
            return;
        }
        // A call that a memo answers has no recursion inside it.
        boolean alike =
                thread.result(call) == original.thread().result(original.number())
                        && (original.thread().holdsExactly(original.number(), last - call)
                                || thread.recursive.first(call + 1, last) == ThreadCalls.NONE);
        if (!alike) {
            method.usesMoreThanArguments = true;
            for (ThreadCalls each : index.threads()) {
                for (int at = 1; at < each.next(); at++) {
                    if (index.labels.method(each.label(at)) == method) {
                        each.repeated.remove(at);
                    }
                }
            }
        }
    }

    void called(int recursiveDepth) {
        calls++;
        depth = Math.max(depth, recursiveDepth);
    }

    /** Takes in the calls so far of methods that have just been found to recurse. */
    void catchUp(List<CalledMethod> found) {
        for (CalledMethod method : found) {
            method.recurses = true;
            calls += method.calls;
        }
        if (index.isFull()) {
            depthKnown = false;
            repeatsKnown = false;
        }
        List<Call> earlier = new ArrayList<>();
        index.threads().forEach(thread -> review(thread, found, earlier));
        earlier.sort(Comparator.comparingInt(Call::start));
        RecordingCursor cursor = index.recording().replay();
        ArgumentFingerprints prints = new ArgumentFingerprints(cursor);
        for (Call call : earlier) {
            cursor.seek(call.start());
            ThreadCalls thread = call.thread();
            int number = call.number();
            CalledMethod method = index.labels.method(thread.label(number));
            Call original = original(prints.of(method, call.start()), call.id());
            thread.markRecursive(number, method.usesMoreThanArguments ? null : original);
            if (call.end() != ThreadCalls.OPEN) {
                ended(method, thread, number, thread.lastInside(number, call.end()));
            }
        }
    }

    private void review(ThreadCalls thread, List<CalledMethod> found, List<Call> theirCalls) {
        thread.publish();
        int recursiveDepth = 0;
        for (int call = 1; call < thread.size(); call++) {
            for (int left = call - 1; left != thread.parent(call); left = thread.parent(left)) {
                recursiveDepth -= index.labels.method(thread.label(left)).recurses ? 1 : 0;
            }
            CalledMethod method = index.labels.method(thread.label(call));
            recursiveDepth += method.recurses ? 1 : 0;
            depth = Math.max(depth, recursiveDepth);
            if (found.contains(method)) {
                theirCalls.add(new Call(thread, call));
            }
        }
    }

    CallCounts counts() {
        return new CallCounts(
                calls,
                depthKnown ? Optional.of(depth) : Optional.empty(),
                repeatsKnown ? Optional.of(repeated) : Optional.empty());
    }
}
