package backtrack.lesson.diagram;

import backtrack.lesson.diagram.DiagramContent.Mark;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A line of a diagram's text that is not blank, without the spaces round it. */
record DiagramLine(int number, int indent, String text) {
    static final int MOST = 200;
    private static final int LONGEST = 1000;
    private static final Pattern MARK =
            Pattern.compile("(?:^|\\s)#(\\p{Alpha}[\\p{Alpha}-]*)(?=\\s|$)");

    /** Some text without its {@code #mark}, and that mark. */
    record Marked(String text, Mark mark) {}

    /** What stands before and after a sign. */
    record Halves(String before, String after) {
        /** With no sign in the text, all of it is before. */
        static Halves of(String text, String sign) {
            String padded = " " + text + " ";
            int at = padded.indexOf(" " + sign + " ");
            return at < 0
                    ? new Halves(text, "")
                    : new Halves(
                            padded.substring(0, at).strip(),
                            padded.substring(at + 1 + sign.length()).strip());
        }
    }

    static List<DiagramLine> of(String text) throws DiagramException {
        List<DiagramLine> lines = new ArrayList<>();
        int number = 0;
        for (String typed : text.lines().toList()) {
            number++;
            String line = typed.replace("\t", "    ").replace('\u00a0', ' ').stripTrailing();
            if (line.length() > LONGEST || (lines.size() == MOST && !line.isEmpty())) {
                throw new DiagramException(
                        number,
                        "a diagram may have %d lines, of %d characters each."
                                .formatted(MOST, LONGEST));
            } else if (!line.isEmpty()) {
                lines.add(
                        new DiagramLine(
                                number, line.length() - line.strip().length(), line.strip()));
            }
        }
        return lines;
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
    DiagramException bad(String message, Object... values) {
        return new DiagramException(number, String.format(Locale.ROOT, message, values));
    }

    /** Takes the mark out of a part of this line. */
    Marked marked(String part, List<Mark> allowed) throws DiagramException {
        Matcher found = MARK.matcher(part);
        if (!found.find()) {
            return new Marked(part.strip(), Mark.NONE);
        }
        String word = found.group(1);
        String rest = (part.substring(0, found.start()) + part.substring(found.end())).strip();
        if (found.find()) {
            throw bad("this has two marks, #%s and #%s. Keep one.", word, found.group(1));
        }
        for (Mark mark : allowed) {
            if (mark.name().equalsIgnoreCase(word)) {
                return new Marked(rest, mark);
            }
        }
        throw bad(
                "there is no mark #%s here. The marks are %s.",
                word,
                allowed.stream()
                        .map(mark -> "#" + mark.name().toLowerCase(Locale.ROOT))
                        .collect(Collectors.joining(", ")));
    }
}
