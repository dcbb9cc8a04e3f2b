package backtrack.kernel;

import jdk.jshell.SourceCodeAnalysis;
import jdk.jshell.SourceCodeAnalysis.Completeness;
import jdk.jshell.SourceCodeAnalysis.CompletionInfo;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One declaration or statement of a cell, which is what JShell takes at a time.
 *
 * @param start where it begins in the cell
 * @param addedAt where in {@code text} a {@code permits} clause was put in
 * @param added the length of that clause, or 0
 * @param complete false if the cell ends in the middle of it
 */
record Piece(String text, int start, int addedAt, int added, boolean complete) {
    private static final Pattern COMMENT = Pattern.compile("//.*|/\\*(?s:.*?)\\*/");
    private static final Pattern SEALED =
            Pattern.compile("(?U)(?<![-\\w])sealed\\s[\\w\\s]*?(?:interface|class)\\s+(\\w+)");
    private static final Pattern SUBTYPE =
            Pattern.compile(
                    "(?sU)\\b(?:record|class|interface|enum)\\s+(\\w+)(?:.*\\))?.*?"
                            + "\\b(?:implements|extends)\\b(.*)");

    static List<Piece> split(String cell, SourceCodeAnalysis analysis) {
        List<Piece> pieces = new ArrayList<>();
        for (String rest = cell; !rest.isBlank(); ) {
            CompletionInfo info = analysis.analyzeCompletion(rest);
            int start = cell.length() - rest.length();
            if (info.completeness() == Completeness.EMPTY) {
                break;
            }
            if (!info.completeness().isComplete()) {
                pieces.add(new Piece(rest, start, 0, 0, false));
                break;
            }
            pieces.add(new Piece(info.source(), start, 0, 0, true));
            rest = info.remaining();
        }
        return pieces.stream().map(piece -> piece.withPermits(pieces)).toList();
    }

    /** The place in the cell of a place in this piece. */
    int offset(long position) {
        int at = (int) position;
        return start + (at <= addedAt ? at : Math.max(addedAt, at - added));
    }

    /** The text with spaces in place of its comments. */
    String code() {
        return COMMENT.matcher(text).replaceAll(found -> " ".repeat(found.group().length()));
    }

    private String header() {
        return code().substring(0, Math.max(0, code().indexOf('{')));
    }

    /** In a file, a sealed type finds its subtypes by itself. JShell must be told them. */
    private Piece withPermits(List<Piece> cell) {
        String header = header();
        Matcher sealed = SEALED.matcher(header);
        if (!sealed.find() || header.matches("(?s).*\\bpermits\\b.*")) {
            return this;
        }
        Pattern parent = Pattern.compile("(?U)(^|,|implements)\\s*" + sealed.group(1) + "\\b");
        List<String> subtypes = new ArrayList<>();
        for (Piece other : cell) {
            Matcher subtype = SUBTYPE.matcher(other.header());
            if (subtype.find() && parent.matcher(subtype.group(2)).find()) {
                subtypes.add(subtype.group(1));
            }
        }
        if (subtypes.isEmpty()) {
            return this;
        }
        String clause = " permits " + String.join(", ", subtypes) + " ";
        int at = header.length();
        return new Piece(
                text.substring(0, at) + clause + text.substring(at),
                start,
                at,
                clause.length(),
                true);
    }
}
