package backtrack.classroom.export;

import backtrack.lesson.Span;
import backtrack.ui.editor.SyntaxStyles;

import java.util.List;

/** Small pieces of HTML. A parameter called {@code html} is markup, and any other is text. */
final class Html {
    private Html() {}

    static String tag(String name, String style, String html) {
        String opening = style.isEmpty() ? name : name + " class=\"" + style + "\"";
        return "<" + opening + ">" + html + "</" + name + ">";
    }

    static String text(String name, String style, String text) {
        return tag(name, style, Text.escaped(text));
    }

    static String link(String address, String html) {
        return "<a href=\"" + Text.escaped(address) + "\">" + html + "</a>";
    }

    static String folded(String style, String summaryHtml, String html) {
        return tag("details", style, tag("summary", "", summaryHtml) + html);
    }

    /** One of the kit's sentences, in which backticks mark code. */
    static String sentence(String text) {
        return Text.escaped(text).replaceAll("`([^`]*)`", "<code>$1</code>");
    }

    static String code(String source, boolean java) {
        StringBuilder html = new StringBuilder();
        for (List<SyntaxStyles.Piece> line : SyntaxStyles.lines(source, java)) {
            html.append("<span class=\"line\">");
            for (SyntaxStyles.Piece piece : line) {
                html.append(
                        piece.style().isEmpty()
                                ? Text.escaped(piece.text())
                                : text("span", piece.style(), piece.text()));
            }
            html.append("\n</span>");
        }
        return "<pre class=\"code\" tabindex=\"0\"><code>" + html + "</code></pre>";
    }

    static String tagOf(Span.Style style) {
        return switch (style) {
            case BOLD -> "strong";
            case ITALIC -> "em";
            case CODE -> "code";
            case MARK -> "mark";
            case SUBSCRIPT -> "sub";
            case SUPERSCRIPT -> "sup";
            case KEY -> "kbd";
            case UNDERLINE -> "u";
            case STRIKE -> "del";
        };
    }

    static String page(String title, String style, String html) {
        return """
        <!DOCTYPE html>
        <html lang="en">
        <head>
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <title>%s</title>
        <link rel="icon" href="data:,">
        <link rel="stylesheet" href="backtrack.css">
        <script src="backtrack.js" defer></script>
        </head>
        <body class="%s">
        %s
        </body>
        </html>
        """
                .formatted(Text.escaped(title), style, html);
    }
}
