package backtrack.cli;

/** Something the user gave that cannot be used. Its message is all that they see. */
final class BadInput extends RuntimeException {
    BadInput(String message) {
        super(message);
    }
}
