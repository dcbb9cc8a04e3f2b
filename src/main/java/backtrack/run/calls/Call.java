package backtrack.run.calls;

import org.jspecify.annotations.Nullable;

/**
 * A place in a {@link CallTree}: one call, or a whole thread, or the whole run. It stays the same
 * from step to step, and the tree says what it is like at a step.
 */
public final class Call {
    private final ThreadCalls thread;
    private final int number;

    Call(ThreadCalls thread, int number) {
        this.thread = thread;
        this.number = number;
    }

    ThreadCalls thread() {
        return thread;
    }

    int number() {
        return number;
    }

    /** The step that makes the call. */
    public int start() {
        return thread.start(number);
    }

    /** The step at which it returns or an exception leaves it, or else {@code MAX_VALUE}. */
    public int end() {
        return thread.end(number);
    }

    /** False for a thread and for the whole run. */
    public boolean isOfMethod() {
        return number > 0;
    }

    /** See {@link CallTree#withId}. */
    public long id() {
        return thread.idOf(number);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Call call && call.thread == thread && call.number == number;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(id() * 31);
    }
}
