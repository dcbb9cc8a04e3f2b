package backtrack.cli;

import org.jspecify.annotations.Nullable;

/**
 * What {@code doctor} found of one thing that the kit needs.
 *
 * @param fix what to do about it, or null if all is well
 */
record Finding(Status status, String message, @Nullable String fix) {
    /** The names are the JSON's. */
    enum Status {
        OK,
        /** The kit works, with less. */
        WARNING,
        FAILED
    }

    static Finding ok(String message) {
        return new Finding(Status.OK, message, null);
    }

    static Finding warning(String message, String fix) {
        return new Finding(Status.WARNING, message, fix);
    }

    static Finding failed(String message, String fix) {
        return new Finding(Status.FAILED, message, fix);
    }
}
