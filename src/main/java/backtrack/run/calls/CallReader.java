package backtrack.run.calls;

import backtrack.trace.RecordedCall;
import backtrack.trace.RecordingCursor;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The one pass over a recording that fills a {@link CallIndex}. */
final class CallReader {
    private static final long MOST_LABEL_BYTES = 100_000_000;

    private final CallIndex index;
    private final int mostCalls;
    private final RecordingCursor cursor;
    private final ArgumentFingerprints prints;
    private final CallLabelWriter labels;
    private final RecursionTally tally;
    private final List<OpenCalls> stacks = new ArrayList<>();

    /** By the step of the outermost call, since the recording's threads have no lasting number. */
    private final Map<Integer, OpenCalls> busy = new HashMap<>();

    /** By the thread's name. A pool's thread comes back for each task, and is still one thread. */
    private final Map<String, OpenCalls> idle = new HashMap<>();

    private @Nullable CalledMethod[] methods = new CalledMethod[0];
    private int methodCount;
    private @Nullable List<RecordedCall> followed;
    private @Nullable OpenCalls open;
    private int era;
    private int stored;

    CallReader(CallIndex index, int mostCalls) {
        this.index = index;
        this.mostCalls = mostCalls;
        cursor = index.recording().replay();
        prints = new ArgumentFingerprints(cursor);
        labels = new CallLabelWriter(cursor, index.labels);
        tally = new RecursionTally(index);
    }

    /** Reads on to a step or as far as the recording goes, and says how far that was. */
    int readTo(int lastStep) {
        while (cursor.step() < lastStep) {
            cursor.skim(lastStep - 1, 0);
            if (!cursor.next()) {
                break;
            }
            OpenCalls stack = follow();
            switch (cursor.event()) {
                case CALL -> call(stack);
                case RETURN -> leave(stack, false);
                case UNWIND -> leave(stack, true);
                case THROW -> {
                    var name = cursor.thing(cursor.subject());
                    stack.thrown = name == null ? "" : name.text();
                }
                case CHANGE -> era++;
                case LINE -> stack.thrown = "";
                default -> {}
            }
        }
        index.threads().forEach(ThreadCalls::publish);
        return cursor.step();
    }

    CallCounts counts() {
        return tally.counts();
    }

    /** The stack of the thread that took the cursor's step. */
    @SuppressWarnings("ReferenceEquality")
    private OpenCalls follow() {
        OpenCalls stack = open;
        if (stack != null && cursor.stack() == followed && !stack.isEmpty()) {
            return stack;
        }
        // A new list may also mean a new checkpoint, which can show changes that no step made.
        era++;
        followed = cursor.stack();
        OpenCalls next = busy.computeIfAbsent(followed.getFirst().calledAt(), this::enter);
        if (next != stack && !index.isFull()) {
            // A call on the next thread may repeat one of these, and must be able to find it.
            if (stack != null) {
                stack.thread.publish();
            }
            index.switchTo(next.thread, cursor.step());
        }
        open = next;
        return next;
    }

    private OpenCalls enter(int step) {
        OpenCalls stack = idle.remove(cursor.thread());
        if (stack == null) {
            stack = new OpenCalls(index.addThread(cursor.thread(), step));
            stacks.add(stack);
        }
        return stack;
    }

    private CalledMethod method(RecordedCall call) {
        int routine = call.routineNumber();
        if (routine >= methods.length) {
            methods = Arrays.copyOf(methods, routine * 2 + 1);
        }
        CalledMethod method = methods[routine];
        if (method == null) {
            method = new CalledMethod(methodCount++, call.routine());
            methods[routine] = method;
            index.labels.add(method);
        }
        return method;
    }

    private void call(OpenCalls stack) {
        CalledMethod method = method(cursor.innermost());
        List<CalledMethod> found = stack.newlyRecursing(method);
        if (!found.isEmpty()) {
            tally.catchUp(found);
            stacks.forEach(OpenCalls::recount);
            index.noteRecursion(found);
        }
        if (method.hasThis) {
            method.calledOn(cursor.innermost().value(0));
        }
        method.calls++;
        stack.push(method, stack.isEmpty() && method.isScaffolding() ? 0 : store(stack, method));
        if (method.recurses) {
            tally.called(stack.recursiveDepth());
        }
    }

    /** Gives the call's number in its thread, or {@link ThreadCalls#NONE} past the limit. */
    private int store(OpenCalls stack, CalledMethod method) {
        int step = cursor.step();
        long print = method.recurses ? prints.of(method, era) : ArgumentFingerprints.UNKNOWN;
        if (!index.isFull() && (stored == mostCalls || index.labels.bytes() > MOST_LABEL_BYTES)) {
            index.stopBefore(step);
        }
        if (index.isFull()) {
            tally.original(print, RecursionTally.NOT_HELD);
            return ThreadCalls.NONE;
        }
        ThreadCalls thread = stack.thread;
        Call original = tally.original(print, thread.idOf(thread.next()));
        // Equal calls look alike, but for the fields of the object that they are called on.
        int label =
                original == null || method.hasThis
                        ? labels.call(method, era)
                        : original.thread().label(original.number());
        int call = thread.add(step, stack.call(), label);
        stored++;
        if (method.recurses) {
            thread.markRecursive(call, method.usesMoreThanArguments ? null : original);
        }
        if (!index.hasCalls() && (stack.call() != 0 || !method.isMain())) {
            index.noteCall();
        }
        return call;
    }

    private void leave(OpenCalls stack, boolean byException) {
        int call = stack.call();
        CalledMethod method = stack.pop();
        if (call > 0) {
            String exception = stack.thrown.isEmpty() ? "an exception" : stack.thrown;
            stack.thread.end(
                    call,
                    cursor.step(),
                    byException ? CallLabels.thrown(labels.text(exception)) : labels.result(era));
            if (method.recurses && !index.isFull()) {
                tally.ended(method, stack.thread, call, stack.thread.next() - 1);
            }
        }
        if (stack.isEmpty()) {
            busy.remove(cursor.innermost().calledAt());
            idle.put(stack.thread.name, stack);
        }
    }
}
