package backtrack.lesson;

import java.io.Serializable;

/**
 * Where in a lesson's files something is.
 *
 * @param file the lesson or one of its includes, named from the lesson's folder
 * @param line from 1, or 0 for the file as a whole
 */
public record Place(String file, int line) implements Serializable {
    static final Place NOWHERE = new Place("", 0);

    public String say(String message) {
        return file + (line > 0 ? ", line " + line : "") + ": " + message;
    }

    /** The place this many lines further down. */
    public Place below(int lines) {
        return new Place(file, line + lines);
    }
}
