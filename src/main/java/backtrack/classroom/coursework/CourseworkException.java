package backtrack.classroom.coursework;

/** A roster, zip or folder cannot be used. The message names the place and the cause. */
public final class CourseworkException extends RuntimeException {
    CourseworkException(String message) {
        super(message);
    }
}
