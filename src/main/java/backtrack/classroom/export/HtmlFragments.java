package backtrack.classroom.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import backtrack.drawing.Drawing;
import backtrack.lesson.TextSpan;
import backtrack.syntax.StyledLines;

import org.jsoup.Jsoup;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;

import java.util.List;
import java.util.regex.Pattern;

/** The parts of a page, as jsoup's nodes. So text can only ever be text. */
final class HtmlFragments {
    private static final Pattern CODE = Pattern.compile("`[^`]*`");
    private static final String SHELL =
            """
            <!DOCTYPE html>
            <html lang="en">
            <head>
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <title></title>
            <link rel="icon" href="data:,">
            <link rel="stylesheet" href="backtrack.css">
            <script src="backtrack.js" defer></script>
            </head>
            """;

    private HtmlFragments() {}

    static Element tag(String name, String style, Node... children) {
        return tag(name, style, List.of(children));
    }

    static Element tag(String name, String style, List<? extends Node> children) {
        Element element = new Element(name).appendChildren(children);
        return style.isEmpty() ? element : element.attr("class", style);
    }

    static Node text(String text) {
        return new TextNode(ExportText.printable(text));
    }

    static Element text(String name, String style, String text) {
        return tag(name, style, text(text));
    }

    static Element link(String address, Node... children) {
        return tag("a", "", children).attr("href", ExportText.printable(address));
    }

    static Element image(String style, String file, String alt) {
        return tag("img", style).attr("src", file).attr("alt", ExportText.printable(alt));
    }

    static Node picture(Drawing picture) {
        return picture(SvgPicture.of(picture));
    }

    static Node picture(SvgPicture picture) {
        return new DataNode(picture.markup());
    }

    /** Each hint is folded inside the one before, so that they open in turn. */
    static Node hints(List<List<Node>> hints) {
        Node next = text("");
        for (int at = hints.size() - 1; at >= 0; at--) {
            String name = "Hint " + (at + 1) + " of " + hints.size();
            next = folded("hint", name).appendChildren(hints.get(at)).appendChild(next);
        }
        return next;
    }

    static Element folded(String style, String summary, Node... children) {
        return tag("details", style, children).prependChild(text("summary", "", summary));
    }

    /** One of the kit's sentences, in which backticks mark code. */
    static Element sentence(String style, String text) {
        Element paragraph = tag("p", style);
        String[] parts = CODE.splitWithDelimiters(text, -1);
        for (int at = 0; at < parts.length; at++) {
            paragraph.appendChild(
                    at % 2 == 0 ? text(parts[at]) : text("code", "", parts[at].replace("`", "")));
        }
        return paragraph;
    }

    static Element code(String source, boolean java) {
        Element code = tag("code", "");
        for (List<StyledLines.Piece> line : StyledLines.lines(source, java)) {
            code.appendChild(
                    tag("span", "line", line.stream().map(HtmlFragments::piece).toList())
                            .appendText("\n"));
        }
        return tag("pre", "code", code).attr("tabindex", "0");
    }

    private static Node piece(StyledLines.Piece piece) {
        return piece.style().isEmpty()
                ? text(piece.text())
                : text("span", piece.style(), piece.text());
    }

    static String tagOf(TextSpan.Style style) {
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

    static byte[] page(String title, String style, List<? extends Node> body) {
        Document page = Jsoup.parse(SHELL);
        page.title(ExportText.printable(title));
        page.body().addClass(style).appendChildren(body);
        page.outputSettings().prettyPrint(false);
        return page.outerHtml().getBytes(UTF_8);
    }

    /** With no indentation added, which would show as spaces. */
    static String markup(Node node) {
        var plain = new Document.OutputSettings().prettyPrint(false);
        return new Document("").outputSettings(plain).appendChild(node).html();
    }
}
