package backtrack.run.calls;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.List;

/**
 * A run's calls as a tree, seen from one step. The calls that are still to come are in it too, so
 * that a picture can keep room for them. Nothing here costs more than the depth of the stack and a
 * pass over one bit for each call.
 */
public final class CallTree {
    private final CallIndex index;
    private final int step;
    private final boolean withHelpers;
    private final List<ThreadCalls> threads;
    private final Call root;
    private final Call running;
    private final Call current;

    CallTree(CallIndex index, int step, boolean withHelpers) {
        this.index = index;
        this.step = step;
        this.withHelpers = withHelpers;
        threads =
                index.threads().stream()
                        .filter(it -> it.size() > 1 && (withHelpers || it.leading.has(0)))
                        .toList();
        root = threads.size() == 1 ? new Call(threads.getFirst(), 0) : index.run;
        if (step == 0) {
            running = root;
        } else {
            ThreadCalls thread = index.threadAt(step);
            running = new Call(thread, thread.innermostAt(step));
        }
        current = shownAround(running);
    }

    public int step() {
        return step;
    }

    public CallIndex index() {
        return index;
    }

    /** Whether calls that lead to no recursion are left out. */
    public boolean hidesHelpers() {
        return !withHelpers;
    }

    /** The whole run. Its children are the outermost calls, or the threads if there are several. */
    public Call root() {
        return root;
    }

    /** The innermost call that is in progress and in the tree, on the thread that took the step. */
    public Call current() {
        return current;
    }

    /** The call that took the step, which may be a helper that is left out. */
    public Call running() {
        return running;
    }

    /** A call if it is in the tree, or else the nearest one around it that is. */
    public Call shownAround(Call call) {
        ThreadCalls thread = call.thread();
        if (!threads.contains(thread)) {
            return root;
        }
        int shown = call.number();
        while (!withHelpers && !thread.leading.has(shown)) {
            shown = thread.parent(shown);
        }
        return new Call(thread, shown);
    }

    public Call withId(long id) {
        return id < 0 ? root : index.call(id);
    }

    /** The root is its own parent. */
    public Call parent(Call call) {
        return call.isOfMethod()
                ? new Call(call.thread(), call.thread().parent(call.number()))
                : root;
    }

    /** From the root down to a call. */
    public List<Call> pathTo(Call call) {
        List<Call> path = new ArrayList<>();
        for (Call at = call; !at.equals(root); at = parent(at)) {
            path.add(at);
        }
        path.add(root);
        return path.reversed();
    }

    public @Nullable Call firstChild(Call call) {
        if (call.equals(index.run)) {
            return thread(0);
        }
        return firstFrom(call.number() + 1, call);
    }

    /** Of the children that have begun, the last. */
    public @Nullable Call latestChild(Call call) {
        if (call.equals(index.run)) {
            return thread((int) threads.stream().filter(it -> it.start(0) <= step).count() - 1);
        }
        return lastUpTo(call.thread().lastInside(call.number(), step), call);
    }

    public @Nullable Call nextSibling(Call call) {
        if (!call.isOfMethod()) {
            return call.equals(root) ? null : thread(threads.indexOf(call.thread()) + 1);
        }
        return firstFrom(
                call.thread().lastInside(call.number(), ThreadCalls.OPEN) + 1, parent(call));
    }

    public @Nullable Call previousSibling(Call call) {
        if (!call.isOfMethod()) {
            return thread(threads.indexOf(call.thread()) - 1);
        }
        return lastUpTo(call.number() - 1, parent(call));
    }

    private @Nullable Call thread(int place) {
        return place >= 0 && place < threads.size() ? new Call(threads.get(place), 0) : null;
    }

    /** Whatever is in the tree has its parent there, so the first to be found is a child. */
    private @Nullable Call firstFrom(int from, Call parent) {
        ThreadCalls thread = parent.thread();
        int last = thread.lastInside(parent.number(), ThreadCalls.OPEN);
        int found = withHelpers ? from : thread.leading.first(from, last);
        // While the index grows, a call may gain children between two looks at it.
        return found == ThreadCalls.NONE || found > last || thread.parent(found) != parent.number()
                ? null
                : new Call(thread, found);
    }

    private @Nullable Call lastUpTo(int to, Call parent) {
        ThreadCalls thread = parent.thread();
        int found = withHelpers ? to : thread.leading.last(to);
        while (found > parent.number() && thread.parent(found) != parent.number()) {
            found = thread.parent(found);
        }
        return found > parent.number() ? new Call(thread, found) : null;
    }

    public boolean hasBegun(Call call) {
        return call.start() <= step;
    }

    public boolean hasEnded(Call call) {
        return call.end() <= step;
    }

    /** Whether it is the current call, or one that waits for the current call. */
    public boolean isOnPath(Call call) {
        return call.equals(root)
                || (call.thread() == current.thread() && hasBegun(call) && call.end() >= step);
    }

    /** How many of the tree's calls have begun inside a call so far. */
    public int callsInside(Call call) {
        if (call.equals(index.run)) {
            return threads.stream().mapToInt(it -> callsInside(new Call(it, 0))).sum();
        }
        ThreadCalls thread = call.thread();
        return count(thread, call.number() + 1, thread.lastInside(call.number(), step));
    }

    /** How many calls of methods that recurse have begun so far. */
    public int recursiveCalls() {
        return threads.stream().mapToInt(it -> it.recursive.count(0, it.lastBegunBy(step))).sum();
    }

    /** How many of those repeat an earlier one. */
    public int repeatedCalls() {
        return threads.stream().mapToInt(it -> it.repeated.count(0, it.lastBegunBy(step))).sum();
    }

    /** How many of the calls inside its parent began before it. */
    public int callsBefore(Call call) {
        if (!call.isOfMethod()) {
            return threads.stream()
                    .takeWhile(it -> it != call.thread())
                    .mapToInt(it -> callsInside(new Call(it, 0)))
                    .sum();
        }
        return count(call.thread(), parent(call).number() + 1, call.number() - 1);
    }

    /** How many of those inside its parent have begun since it ended. */
    public int callsAfter(Call call) {
        int own = callsInside(call) + (call.isOfMethod() && hasBegun(call) ? 1 : 0);
        return Math.max(0, callsInside(parent(call)) - callsBefore(call) - own);
    }

    private int count(ThreadCalls thread, int from, int to) {
        return withHelpers ? to - from + 1 : thread.leading.count(from, to);
    }

    /** The method with its arguments as they were at the call, or a thread's name. */
    public String label(Call call) {
        ThreadCalls thread = call.thread();
        if (!call.isOfMethod()) {
            return !thread.name.isEmpty()
                    ? (thread.name.startsWith("Thread") ? "" : "thread ") + thread.name
                    : thread.number == 0 ? "main thread" : "a thread";
        }
        int label = thread.label(call.number());
        boolean isMain = thread.parent(call.number()) == 0 && index.labels.method(label).isMain();
        return isMain ? "main" : index.labels.call(label);
    }

    /**
     * The value that it returns or the exception that ends it, even if that is still to come. It is
     * "" for a void method, and for a call that never ends.
     */
    public String result(Call call) {
        return call.end() > index.steps()
                ? ""
                : index.labels.text(call.thread().result(call.number()));
    }

    /** Whether an exception ends it, even if that is still to come. */
    public boolean throwsException(Call call) {
        return call.end() <= index.steps()
                && CallLabels.isThrown(call.thread().result(call.number()));
    }

    /**
     * The first call with this one's method and argument values, if that is an earlier one. There
     * is none for a method whose equal calls have been seen to turn out differently.
     */
    public @Nullable Call original(Call call) {
        return index.original(call.thread(), call.number());
    }

    /** The next step at which a call of the tree begins or ends, or {@code MAX_VALUE}. */
    public int nextChange() {
        int next = Integer.MAX_VALUE;
        for (ThreadCalls thread : threads) {
            int last = thread.size() - 1;
            int from = thread.lastBegunBy(step) + 1;
            int call = withHelpers ? from : thread.leading.first(from, last);
            if (call != ThreadCalls.NONE && call <= last) {
                next = Math.min(next, thread.start(call));
            }
            int open = withHelpers ? from - 1 : thread.leading.last(from - 1);
            while (thread.end(open) <= step) {
                open = thread.parent(open);
            }
            next = Math.min(next, thread.end(open));
        }
        return next;
    }

    /** The last step before this one at which a call of the tree began or ended, or 0. */
    public int previousChange() {
        int previous = 0;
        for (ThreadCalls thread : threads) {
            int call = thread.lastBegunBy(step - 1);
            call = withHelpers ? call : thread.leading.last(call);
            previous = call == 0 ? previous : Math.max(previous, thread.start(call));
            for (; thread.end(call) < step; call = thread.parent(call)) {
                previous = Math.max(previous, thread.end(call));
            }
        }
        return previous;
    }
}
