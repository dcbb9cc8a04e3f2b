package backtrack.trace;

/**
 * A stretch of a run's output, all of one kind.
 *
 * @param step the last step that was taken before its first character was printed
 */
public record PrintedText(int step, Kind kind, String text) {
    public enum Kind {
        OUT,
        ERROR,
        /** What the program read from {@code System.in}, which a terminal would have echoed. */
        TYPED,
        /** The kit's own words, such as that the rest was not kept. */
        NOTE
    }
}
