package backtrack.doctor;

import org.jspecify.annotations.Nullable;

/**
 * What {@code doctor} found of one thing that the kit needs.
 *
 * @param fix what to do about it, or null if all is well
 */
public record ComputerCheckResult(Status status, String message, @Nullable String fix) {
    /** The names are the JSON's. */
    public enum Status {
        OK,
        /** The kit works, with less. */
        WARNING,
        FAILED
    }

    static ComputerCheckResult ok(String message) {
        return new ComputerCheckResult(Status.OK, message, null);
    }

    static ComputerCheckResult warning(String message, String fix) {
        return new ComputerCheckResult(Status.WARNING, message, fix);
    }

    static ComputerCheckResult failed(String message, String fix) {
        return new ComputerCheckResult(Status.FAILED, message, fix);
    }
}
