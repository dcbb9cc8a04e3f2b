package backtrack.cli.common;

/** Something the user gave that cannot be used. Its message is all that they see. */
public final class BadInputException extends RuntimeException {
    public BadInputException(String message) {
        super(message);
    }
}
