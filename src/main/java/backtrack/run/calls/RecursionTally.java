package backtrack.run.calls;

import backtrack.trace.RecordingCursor;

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

    /** The label of the first call with a fingerprint, or {@link ThreadCalls#NONE}. */
    int labelOf(long print) {
        int slot = firsts.slotOf(print);
        return firsts.step(slot) == 0 ? ThreadCalls.NONE : firsts.label(slot);
    }

    /** Counts a call, and gives the step of the first call that it repeats, or 0. */
    int count(long print, int step, int label) {
        if (print == ArgumentFingerprints.UNKNOWN) {
            return 0;
        }
        int original = firsts.step(firsts.slotOf(print));
        if (original != 0) {
            repeated++;
        } else if (firsts.size() < CallIndex.MOST_CALLS) {
            firsts.put(print, step, label);
        } else {
            repeatsKnown = false;
        }
        return original;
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
            int label = call.thread().label(call.number());
            long print = prints.of(index.labels.method(label), call.start());
            call.thread().markRecursive(call.number(), count(print, call.start(), label));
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
