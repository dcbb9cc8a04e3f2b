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
        /** A waiting call on one line. Its slots are the objects that no other frame names. */
        FOLDED,
        /** Stands for calls that are left out, and has slots as a folded one does. */
        LEFT_OUT
    }
}
