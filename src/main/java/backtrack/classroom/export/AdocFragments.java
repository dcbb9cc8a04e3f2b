package backtrack.classroom.export;

import backtrack.syntax.StyledLines;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Pieces of AsciiDoc for the PDF converter. All text goes by passthrough, in the few HTML tags that
 * the converter reads, so nothing that a lesson says or a cell prints is read as markup.
 */
final class AdocFragments {
    static final String GREY = "#59636e";
    private static final String SPECIAL = "&<>\"[]{}|!\\:;+";

    /** A listing of up to this many lines is kept on one page. */
    private static final int SHORT_LISTING = 20;

    private AdocFragments() {}

    static String escaped(String text) {
        StringBuilder safe = new StringBuilder();
        for (char next : ExportText.printable(text).replace("\t", "    ").toCharArray()) {
            safe.append(SPECIAL.indexOf(next) < 0 ? String.valueOf(next) : "&#" + (int) next + ";");
        }
        return safe.toString();
    }

    /** For where no passthrough can go. No sign is left that could be taken for markup. */
    static String plain(String text) {
        return ExportText.printable(text)
                .replace('\n', ' ')
                .codePoints()
                .mapToObj(
                        it ->
                                it < 128 && it != ' ' && !Character.isLetterOrDigit(it)
                                        ? "&#" + it + ";"
                                        : Character.toString(it))
                .collect(Collectors.joining());
    }

    static String pass(String html) {
        return "pass:[" + html.replace("\n", "<br>") + "]";
    }

    static String tag(String name, String html) {
        return "<" + name + ">" + html + "</" + name + ">";
    }

    static String coloured(String colour, String html) {
        return "<font color=\"" + colour + "\">" + html + "</font>";
    }

    /** One of the kit's sentences, in which backticks mark code. */
    static String sentence(String text) {
        return escaped(text).replaceAll("`([^`]*)`", "<code>$1</code>");
    }

    static String aside(String text) {
        return "[.aside]\n" + pass(sentence(text));
    }

    /** Blocks with some bold words before the first, which takes a role if it is a paragraph. */
    static List<String> led(String words, List<String> blocks, String role) {
        List<String> all = new ArrayList<>(blocks);
        String first =
                !all.isEmpty() && all.getFirst().startsWith("pass:") ? all.removeFirst() : "";
        all.addFirst("[." + role + "]\n" + pass(tag("strong", escaped(words)) + " ") + first);
        return all;
    }

    /** A picture with a line under it, which stays on the picture's page. */
    static String captioned(String image, String text) {
        return "[caption=]\n." + pass(sentence(text)) + "\n" + image;
    }

    /** Blocks that stay on one page if they can. None of them may be made by this. */
    static String together(List<String> blocks) {
        return "[%unbreakable]\n--\n" + String.join("\n\n", blocks) + "\n--";
    }

    /** A callout's number in a disc, as far as the font has them. */
    static String callout(String digits) {
        return digits.matches("[1-9]|10")
                ? Character.toString('❶' + Integer.parseInt(digits) - 1)
                : "(" + escaped(digits) + ")";
    }

    static String code(String source, boolean java, boolean numbered) {
        List<String> lines = new ArrayList<>();
        for (List<StyledLines.Piece> line : StyledLines.lines(source, java)) {
            String number = (lines.size() < 9 ? "\u00a0" : "") + (lines.size() + 1) + "  ";
            lines.add(
                    (numbered ? coloured("#818b98", number) : "")
                            + line.stream()
                                    .map(AdocFragments::piece)
                                    .collect(Collectors.joining()));
        }
        // A line of dashes in the code must not close the block.
        String body = String.join("\n", lines).replaceAll("(?m)^-", "&#45;");
        return (lines.size() <= SHORT_LISTING ? "[%unbreakable,subs=none]" : "[subs=none]")
                + "\n----\n"
                + body
                + "\n----";
    }

    private static String piece(StyledLines.Piece piece) {
        String html = escaped(piece.text());
        return switch (piece.style()) {
            case "keyword" -> coloured("#8a1c91", html);
            case "string" -> coloured("#116329", html);
            case "number", "annotation" -> coloured("#7d4e00", html);
            case "comment" -> coloured(GREY, html);
            case "callout" -> "<font name=\"DejaVu Sans\">" + callout(piece.text()) + "</font>";
            default -> html;
        };
    }

    /**
     * A box round some blocks. It stays on one page if it can. Its delimiter is longer than any
     * inside it.
     */
    static String box(String titleHtml, List<String> blocks) {
        String body = String.join("\n\n", blocks);
        int inner =
                body.lines()
                        .filter(it -> it.matches("={4,}"))
                        .mapToInt(String::length)
                        .max()
                        .orElse(3);
        String edge = "=".repeat(inner + 1);
        String title = titleHtml.isEmpty() ? "" : "[.label]\n" + pass(titleHtml) + "\n\n";
        return "[%unbreakable]\n" + edge + "\n" + title + body + "\n" + edge;
    }
}
