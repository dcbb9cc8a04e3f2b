package backtrack.cli;

/** Something the user gave that cannot be used. Its message is all that they see. */
final class BadInputException extends RuntimeException {
    BadInputException(String message) {
        super(message);
    }
}
