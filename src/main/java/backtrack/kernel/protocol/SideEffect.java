package backtrack.kernel.protocol;

import java.io.Serializable;

/**
 * Something that a cell does outside Java, and so may do only when the user runs it.
 *
 * @param line the line of the cell that leads to it, from 1, or 0 if that is not known
 */
public record SideEffect(Kind kind, int line) implements Serializable {
    public enum Kind {
        WRITE("write to a file"),
        DELETE("delete a file"),
        FOLDER("make a folder"),
        PROCESS("start or stop a program"),
        CONNECTION("open a connection"),
        OUTPUT("use a stream that may lead out of Java");

        private final String phrase;

        Kind(String phrase) {
            this.phrase = phrase;
        }

        /** To follow "would" or "may not". */
        public String phrase() {
            return phrase;
        }
    }
}
