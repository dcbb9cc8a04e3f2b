package backtrack.classroom.export;

import backtrack.lesson.Block;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Words on their way into a page. */
final class ExportText {
    private static final Pattern COLOUR_CODE = Pattern.compile("\u001b\\[[\\d;]*m");
    private static final Pattern LINE_END = Pattern.compile("\\R");
    private static final Pattern FORBIDDEN =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\x{fffe}\\x{ffff}&&[^\\n\\t]]");

    private ExportText() {}

    /** Without colour codes, and with a mark for each character that XML forbids. */
    static String printable(String text) {
        String lines = LINE_END.matcher(COLOUR_CODE.matcher(text).replaceAll("")).replaceAll("\n");
        return FORBIDDEN.matcher(lines).replaceAll("\ufffd");
    }

    static String count(long number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }

    static String shortened(String text, int most) {
        return text.length() > most ? text.substring(0, most - 1) + "…" : text;
    }

    static String marker(Block.Items.Item item) {
        return switch (item.marker()) {
            case Block.Items.Item.CHECKED -> "☑";
            case Block.Items.Item.UNCHECKED -> "☐";
            default -> item.marker();
        };
    }

    /** Lines of at most this many characters, unless one word is longer. */
    static List<String> wrapped(String text, int width) {
        List<String> lines = new ArrayList<>();
        for (String word : text.strip().split("\\s+", -1)) {
            if (!lines.isEmpty() && lines.getLast().length() + 1 + word.length() <= width) {
                lines.add(lines.removeLast() + " " + word);
            } else if (!word.isEmpty()) {
                lines.add(word);
            }
        }
        return lines;
    }
}
