package backtrack.run;

import backtrack.trace.PrintedText;
import backtrack.trace.Recording;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What a run had printed by any step. A step that starts a line comes before the line's work, so
 * the text of a {@code println} appears at the step after it.
 */
public record RunOutput(Recording recording) {
    private static final int LONGEST_LINE = 300;
    private static final int TAB = 8;
    private static final Pattern UNSEEN =
            Pattern.compile("\\e\\[[0-?]*[ -/]*[@-~]|[\\p{Cntrl}&&[^\t]]");

    /** A line as a screen shows it. A question and the answer that was typed share one. */
    public record Line(List<PrintedText> parts) {
        public String text() {
            return parts.stream().map(PrintedText::text).collect(Collectors.joining());
        }
    }

    /** Whether nothing has been printed so far, at any step. */
    public boolean isEmpty() {
        return recording.printed().lengthBefore(Integer.MAX_VALUE) == 0;
    }

    /** How many lines the whole run has printed so far. */
    public int lineCount() {
        return recording.printed().lines();
    }

    /** The end of the output at a step, with no colour codes, and with long lines cut short. */
    public List<Line> lastLines(int step, int count) {
        List<Line> lines = new ArrayList<>();
        List<PrintedText> parts = new ArrayList<>();
        int column = 0;
        for (PrintedText stretch : recording.printed().lastLinesBefore(bound(step), count)) {
            String[] pieces = stretch.text().split("\n", -1);
            for (int at = 0; at < pieces.length; at++) {
                String seen = seen(pieces[at], column);
                column += seen.length();
                if (!seen.isEmpty()) {
                    parts.add(new PrintedText(stretch.step(), stretch.kind(), seen));
                }
                if (at + 1 < pieces.length) {
                    lines.add(new Line(List.copyOf(parts)));
                    parts.clear();
                    column = 0;
                }
            }
        }
        if (!parts.isEmpty()) {
            lines.add(new Line(List.copyOf(parts)));
        }
        return lines;
    }

    private static String seen(String piece, int column) {
        String start = piece.substring(0, Math.min(piece.length(), 10 * LONGEST_LINE));
        StringBuilder seen = new StringBuilder();
        for (int character : UNSEEN.matcher(start).replaceAll("").codePoints().toArray()) {
            int at = column + seen.length();
            if (at >= LONGEST_LINE) {
                return column > LONGEST_LINE ? "" : seen + "…";
            } else if (character == '\t') {
                seen.repeat(' ', TAB - at % TAB);
            } else {
                seen.appendCodePoint(character);
            }
        }
        return seen.toString();
    }

    /** How many characters are on the screen at a step. */
    public int lengthAt(int step) {
        return recording.printed().lengthBefore(bound(step));
    }

    /** What the program printed after it took step {@code from}, and before step {@code to}. */
    public String between(int from, int to) {
        return recording.printed().between(from, to).stream()
                .filter(it -> it.kind() != PrintedText.Kind.TYPED)
                .filter(it -> it.kind() != PrintedText.Kind.NOTE)
                .map(PrintedText::text)
                .collect(Collectors.joining());
    }

    /** A run that exits, is stopped or waits for input takes no step after its last words. */
    private int bound(int step) {
        return step > 0 && step >= recording.steps() ? Integer.MAX_VALUE : step;
    }
}
