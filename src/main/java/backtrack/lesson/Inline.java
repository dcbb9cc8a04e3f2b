package backtrack.lesson;

import org.jsoup.Jsoup;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jspecify.annotations.Nullable;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns the HTML that Asciidoctor makes of inline markup into spans. It offers no tree for it. */
final class Inline {
    private static final Pattern CODE = Pattern.compile("(?s)<code[ >].*?</code>");
    private static final Pattern TAG = Pattern.compile("</?(\\w+)[^<>]*>");
    private static final Set<String> KNOWN_TAGS =
            Set.of(
                    "a", "b", "br", "code", "del", "em", "i", "img", "kbd", "mark", "s", "span",
                    "strong", "sub", "sup", "u");

    /** Asciidoctor prettifies even code, where {@code a <= b} must not turn into an arrow. */
    private static final List<Map.Entry<String, String>> AS_TYPED =
            List.of(
                    Map.entry("&#8594;", "-&gt;"),
                    Map.entry("&#8592;", "&lt;-"),
                    Map.entry("&#8658;", "=&gt;"),
                    Map.entry("&#8656;", "&lt;="),
                    Map.entry("&#8230;&#8203;", "..."),
                    Map.entry("&#8212;&#8203;", "--"),
                    Map.entry("&#8201;&#8212;&#8201;", " -- "),
                    Map.entry("&#8217;", "'"),
                    Map.entry("&#169;", "(C)"),
                    Map.entry("&#174;", "(R)"),
                    Map.entry("&#8482;", "(TM)"));

    private final Parser parser;
    private final Place place;
    private final List<Span> spans = new ArrayList<>();
    private final List<String> anchors = new ArrayList<>();

    Inline(Parser parser, Place place, String html) {
        this.parser = parser;
        this.place = place;
        String exact =
                CODE.matcher(html)
                        .replaceAll(code -> Matcher.quoteReplacement(asTyped(code.group())));
        // A passthrough such as pass:[List<String>] would lose its type to the HTML parser.
        String safe =
                TAG.matcher(exact)
                        .replaceAll(
                                tag ->
                                        Matcher.quoteReplacement(
                                                KNOWN_TAGS.contains(tag.group(1))
                                                        ? tag.group()
                                                        : tag.group().replace("<", "&lt;")));
        read(Jsoup.parseBodyFragment(safe.strip().replace("<br>\n", "<br>")).body(), Set.of(), "");
    }

    List<Span> spans() {
        return spans;
    }

    List<String> anchors() {
        return anchors;
    }

    /** A picture that cannot be shown leaves a warning and a placeholder, and the lesson opens. */
    static Block.Image image(Parser parser, Place place, String target, String alt, String width) {
        Folder folder = parser.folder();
        int pixels = width.matches("\\d{1,5}(px)?") ? Integer.parseInt(width.replace("px", "")) : 0;
        try {
            Path file = folder.resolve(folder.root(), target.replace("%20", " "), place);
            String problem =
                    folder.has(file) ? "" : "there is no picture " + folder.name(file) + ".";
            if (!problem.isEmpty()) {
                parser.warn(place, problem);
            }
            return new Block.Image(file, alt, pixels, problem.isEmpty() ? "" : place.say(problem));
        } catch (LessonException e) {
            parser.warn(e);
            return new Block.Image(null, alt, pixels, String.valueOf(e.getMessage()));
        }
    }

    private void read(Node node, Set<Span.Style> styles, String link) {
        switch (node) {
            case TextNode text ->
                    add(text.getWholeText().replaceAll("[ \\t\\n]+", " "), styles, link);
            case DataNode data -> add(data.getWholeData(), styles, link);
            case Element element when element.nameIs("br") -> add("\n", styles, link);
            case Element element when element.nameIs("img") -> {
                String alt = element.attr("alt");
                spans.add(
                        new Span(
                                alt,
                                styles,
                                link,
                                image(
                                        parser,
                                        place,
                                        element.attr("src"),
                                        alt,
                                        element.attr("width"))));
            }
            case Element element when element.hasClass("caret") -> add("› ", styles, link);
            case Element element -> {
                if (!element.id().isEmpty()) {
                    anchors.add(element.id());
                }
                Set<Span.Style> inner = new HashSet<>(styles);
                Span.Style style = style(element);
                if (style != null) {
                    inner.add(style);
                }
                for (Node child : element.childNodes()) {
                    read(child, inner, element.hasAttr("href") ? element.attr("href") : link);
                }
            }
            default -> {}
        }
    }

    private void add(String text, Set<Span.Style> styles, String link) {
        Span last = spans.isEmpty() ? null : spans.getLast();
        if (last != null
                && last.image() == null
                && last.styles().equals(styles)
                && last.link().equals(link)) {
            spans.set(spans.size() - 1, new Span(last.text() + text, styles, link, null));
        } else if (!text.isEmpty()) {
            spans.add(new Span(text, styles, link, null));
        }
    }

    private static Span.@Nullable Style style(Element element) {
        return switch (element.nameIs("span") ? element.className() : element.normalName()) {
            case "strong", "b" -> Span.Style.BOLD;
            case "em", "i" -> Span.Style.ITALIC;
            case "code" -> Span.Style.CODE;
            case "mark" -> Span.Style.MARK;
            case "sub" -> Span.Style.SUBSCRIPT;
            case "sup" -> Span.Style.SUPERSCRIPT;
            case "kbd" -> Span.Style.KEY;
            case "u", "underline" -> Span.Style.UNDERLINE;
            case "s", "del", "line-through" -> Span.Style.STRIKE;
            default -> null;
        };
    }

    private static String asTyped(String code) {
        String typed = code;
        for (Map.Entry<String, String> replacement : AS_TYPED) {
            typed = typed.replace(replacement.getKey(), replacement.getValue());
        }
        return typed;
    }
}
