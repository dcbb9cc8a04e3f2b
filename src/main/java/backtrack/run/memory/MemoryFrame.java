package backtrack.run.memory;

import java.util.List;

/**
 * A call with its variables, or the variables that belong to no call.
 *
 * @param id the step that made the call, or 0 if this is no call
 */
public record MemoryFrame(int id, Kind kind, String title, List<MemorySlot> slots) {
    public enum Kind {
        /** Static fields, or the variables at the top level of a cell. */
        GLOBALS,
        /** A call that waits for the one that it made. */
        WAITING,
        RUNNING,
        /** A waiting call on one line. It has references only to what no other arrows lead to. */
        FOLDED,
        /** Stands for calls that are left out, and has references as a folded one does. */
        LEFT_OUT
    }
}
