package backtrack.trace;

/**
 * Thrown from the door of a woven method, before any of its code, if the recorder is the one who
 * came: a wrapper that it was reading turned out to be round one of the program's own collections.
 */
final class ProgramCodeRefused extends RuntimeException {
    ProgramCodeRefused() {
        super(null, null, false, false);
    }
}
