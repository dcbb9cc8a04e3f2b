package backtrack.syntax;

import java.util.ArrayList;
import java.util.List;

/** The editor's highlighting, for code that is drawn somewhere else. */
public final class StyledLines {
    /** Text in one style, such as {@code keyword} or {@code callout}. The plain style is "". */
    public record Piece(String text, String style) {}

    private StyledLines() {}

    /** The pieces of each line. Only Java has styles, and a callout comes without its brackets. */
    public static List<List<Piece>> lines(String text, boolean java) {
        String[] styles =
                StyledToken.stylesByCharacter(
                        java ? TokenStyler.of(text) : List.of(), text.length());
        List<List<Piece>> lines = new ArrayList<>();
        for (int start = 0; start <= text.length(); start = TextLineOffsets.end(text, start) + 1) {
            List<Piece> line = new ArrayList<>();
            int end = TextLineOffsets.end(text, start);
            int from = start;
            while (from < end) {
                int to = from;
                while (to < end && styles[to].equals(styles[from])) {
                    to++;
                }
                if (!styles[from].equals(StyledToken.CALLOUT_EDGE)) {
                    line.add(
                            new Piece(
                                    text.substring(from, to), styles[from].replace("token-", "")));
                }
                from = to;
            }
            lines.add(line);
        }
        return lines;
    }
}
