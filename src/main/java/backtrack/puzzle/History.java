package backtrack.puzzle;

import java.util.ArrayList;
import java.util.List;

/**
 * Undo and redo for any immutable state: every state so far, and which of them is the current one.
 * The states after it are the ones that were undone.
 */
public record History<T>(List<T> states, int at) {
    /** Checks that there is a current state. */
    public History {
        states = List.copyOf(states);
        if (at < 0 || at >= states.size()) {
            throw new IllegalArgumentException("there is no state " + at + " in this history");
        }
    }

    /** A history with nothing to undo. */
    public static <T> History<T> of(T first) {
        return new History<>(List.of(first), 0);
    }

    /** The state that stands now. */
    public T current() {
        return states.get(at);
    }

    /** Goes on to a state, and forgets what was undone. A move that changed nothing is no step. */
    public History<T> push(T next) {
        if (next.equals(current())) {
            return this;
        }
        List<T> longer = new ArrayList<>(states.subList(0, at + 1));
        longer.add(next);
        return new History<>(longer, at + 1);
    }

    /** Whether there is a step to take back. */
    public boolean canUndo() {
        return at > 0;
    }

    /** Whether a step was taken back, with none made since. */
    public boolean canRedo() {
        return at < states.size() - 1;
    }

    /** One step back, if there is one. */
    public History<T> undo() {
        return canUndo() ? new History<>(states, at - 1) : this;
    }

    /** One step forward again, if there is one. */
    public History<T> redo() {
        return canRedo() ? new History<>(states, at + 1) : this;
    }
}
