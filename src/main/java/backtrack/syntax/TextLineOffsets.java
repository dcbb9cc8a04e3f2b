package backtrack.syntax;

import java.util.stream.Stream;

/** The lines around offsets in a text whose lines end with a line feed. */
public final class TextLineOffsets {
    private TextLineOffsets() {}

    public static String withLineFeeds(String text) {
        return text.replace("\r\n", "\n").replace('\r', '\n');
    }

    public static int start(String text, int offset) {
        return text.lastIndexOf('\n', offset - 1) + 1;
    }

    public static int end(String text, int offset) {
        int end = text.indexOf('\n', offset);
        return end < 0 ? text.length() : end;
    }

    /** The first offset from this one that holds no space or tab. */
    public static int skipBlanks(String text, int offset) {
        int at = offset;
        while (at < text.length() && (text.charAt(at) == ' ' || text.charAt(at) == '\t')) {
            at++;
        }
        return at;
    }

    public static String indent(String text, int offset) {
        int start = start(text, offset);
        return text.substring(start, skipBlanks(text, start));
    }

    /** The lines that a selection touches, less one that it reaches only the very start of. */
    public static Stream<String> selected(String text, int from, int to) {
        return Stream.of(
                text.substring(start(text, from), lastEnd(text, from, to)).split("\n", -1));
    }

    /** The end of the last of the {@link #selected} lines. */
    public static int lastEnd(String text, int from, int to) {
        return end(text, to > from && text.charAt(to - 1) == '\n' ? to - 1 : to);
    }
}
