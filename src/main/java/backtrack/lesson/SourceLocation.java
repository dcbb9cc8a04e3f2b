package backtrack.lesson;

import java.io.Serializable;

/**
 * Where in a lesson's files something is.
 *
 * @param file the lesson or one of its includes, named from the lesson's folder
 * @param line from 1, or 0 for the file as a whole
 */
public record SourceLocation(String file, int line) implements Serializable {
    public static final SourceLocation NOWHERE = new SourceLocation("", 0);

    public String say(String message) {
        return file + (line > 0 ? ", line " + line : "") + ": " + message;
    }

    /** The place this many lines further down. */
    public SourceLocation below(int lines) {
        return new SourceLocation(file, line + lines);
    }
}
