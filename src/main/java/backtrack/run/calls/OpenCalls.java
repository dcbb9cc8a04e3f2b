package backtrack.run.calls;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** One thread's stack, as far as the index has read. It finds the cycles that calls close. */
final class OpenCalls {
    /** Reused from call to call. */
    private static final class Frame {
        CalledMethod method;
        int call;

        /** The depth of the next call out of the same method, or 0. */
        int sameMethod;

        /** How many calls from the outermost to this one are of methods that recurse. */
        int recursive;

        Frame(CalledMethod method) {
            this.method = method;
        }
    }

    final ThreadCalls thread;

    /** The name of the exception that is on its way out, if the recording gives it. */
    String thrown = "";

    /** From 1. */
    private Frame[] frames = new Frame[8];

    private int[] innermostOf = new int[0];
    private int depth;

    OpenCalls(ThreadCalls thread) {
        this.thread = thread;
    }

    boolean isEmpty() {
        return depth == 0;
    }

    /** The innermost call's number among the thread's calls. */
    int call() {
        return depth == 0 ? 0 : frames[depth].call;
    }

    int recursiveDepth() {
        return recursiveUpTo(depth);
    }

    private int recursiveUpTo(int frame) {
        return frame == 0 ? 0 : frames[frame].recursive;
    }

    private int innermostOf(CalledMethod method) {
        return method.number < innermostOf.length ? innermostOf[method.number] : 0;
    }

    /**
     * The methods that a call of this one is the first to show as recursing: those on the stack
     * since its last call. A lambda is a part of the method that holds it, unless the cycle has
     * only lambdas.
     */
    List<CalledMethod> newlyRecursing(CalledMethod called) {
        int from = innermostOf(called);
        if (from == 0 || recursiveDepth() - recursiveUpTo(from - 1) == depth - from + 1) {
            return List.of();
        }
        boolean onlyLambdas = true;
        for (int at = from; at <= depth && onlyLambdas; at++) {
            onlyLambdas = frames[at].method.isLambda;
        }
        List<CalledMethod> found = new ArrayList<>();
        for (int at = from; at <= depth; at++) {
            CalledMethod method = frames[at].method;
            if (!method.recurses && (onlyLambdas || !method.isLambda) && !found.contains(method)) {
                found.add(method);
            }
        }
        return found;
    }

    void push(CalledMethod method, int call) {
        if (++depth == frames.length) {
            frames = Arrays.copyOf(frames, depth * 2);
        }
        if (frames[depth] == null) {
            frames[depth] = new Frame(method);
        }
        if (method.number >= innermostOf.length) {
            innermostOf = Arrays.copyOf(innermostOf, method.number + 8);
        }
        Frame frame = frames[depth];
        frame.method = method;
        frame.call = call;
        frame.sameMethod = innermostOf[method.number];
        frame.recursive = recursiveUpTo(depth - 1) + (method.recurses ? 1 : 0);
        innermostOf[method.number] = depth;
    }

    CalledMethod pop() {
        Frame frame = frames[depth--];
        innermostOf[frame.method.number] = frame.sameMethod;
        return frame.method;
    }

    /** For when more methods are known to recurse. */
    void recount() {
        for (int at = 1; at <= depth; at++) {
            frames[at].recursive = recursiveUpTo(at - 1) + (frames[at].method.recurses ? 1 : 0);
        }
    }
}
