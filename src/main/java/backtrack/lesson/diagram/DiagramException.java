package backtrack.lesson.diagram;

/** The text of a diagram cannot be drawn. The message says why, and what to write. */
public final class DiagramException extends Exception {
    private final int line;

    DiagramException(int line, String message) {
        super(message);
        this.line = line;
    }

    /** The line of the text, from 1, or 0 for the text as a whole. */
    public int line() {
        return line;
    }
}
