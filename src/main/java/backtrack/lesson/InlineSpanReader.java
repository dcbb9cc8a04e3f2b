package backtrack.lesson;

import org.jsoup.Jsoup;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.parser.Tag;
import org.jspecify.annotations.Nullable;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Turns the HTML that Asciidoctor makes of inline markup into spans. It offers no tree for it. */
final class InlineSpanReader {
    private static final Pattern CODE = Pattern.compile("(?s)<code[ >].*?</code>");
    private static final Pattern TAG = Pattern.compile("</?(\\w+)[^<>]*>");

    /** Asciidoctor leaves a formula between these signs, for a script to typeset. */
    private static final Pattern FORMULA =
            Pattern.compile("(?s)<code[ >].*?</code>|\\\\\\$(.+?)\\\\\\$|\\\\\\((.+?)\\\\\\)");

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

    private final AsciidocParser parser;
    private final SourceLocation place;
    private final List<TextSpan> spans = new ArrayList<>();
    private final List<String> anchors = new ArrayList<>();

    private final List<UnshownMarkup.Found> unshown = new ArrayList<>();

    private Set<Medium> media = Set.of();

    InlineSpanReader(AsciidocParser parser, SourceLocation place, String html) {
        this.parser = parser;
        this.place = place;
        String exact =
                CODE.matcher(FORMULA.matcher(html).replaceAll(this::formulaAsCode))
                        .replaceAll(code -> Matcher.quoteReplacement(asTyped(code.group())));
        String safe = TAG.matcher(exact).replaceAll(this::knownOrText);
        read(Jsoup.parseBodyFragment(safe.strip().replace("<br>\n", "<br>")).body(), Set.of(), "");
    }

    private String formulaAsCode(MatchResult match) {
        String formula = match.group(1) != null ? match.group(1) : match.group(2);
        if (formula == null) {
            return Matcher.quoteReplacement(match.group());
        }
        unshown.add(
                new UnshownMarkup.Found(
                        "(stem|latexmath|asciimath):|\\\\[($]",
                        "a formula is not typeset, so it is shown as code. For powers and indexes,"
                                + " write x^2^ and x~i~."));
        return Matcher.quoteReplacement("<code>" + formula + "</code>");
    }

    /** A passthrough such as pass:[List<String>] would lose its type to the HTML parser. */
    private String knownOrText(MatchResult tag) {
        String name = tag.group(1);
        if (KNOWN_TAGS.contains(name)) {
            return Matcher.quoteReplacement(tag.group());
        } else if (name.matches("[a-z]+\\d?")
                && Tag.isKnownTag(name)
                && !tag.group().startsWith("</")) {
            unshown.add(
                    new UnshownMarkup.Found(
                            "<" + name, "the HTML tag <" + name + "> is shown as you typed it."));
        }
        return Matcher.quoteReplacement(tag.group().replace("<", "&lt;"));
    }

    /** In the order in which each kind is written. */
    List<UnshownMarkup.Found> unshown() {
        return unshown;
    }

    List<TextSpan> spans() {
        return spans;
    }

    List<String> anchors() {
        return anchors;
    }

    /** A picture that cannot be shown leaves a warning and a placeholder, and the lesson opens. */
    static Block.Image image(
            AsciidocParser parser, SourceLocation place, String target, String alt, String width) {
        LessonFolder folder = parser.folder();
        int pixels = width.matches("\\d{1,5}(px)?") ? Integer.parseInt(width.replace("px", "")) : 0;
        if (pixels == 0 && !width.isEmpty()) {
            parser.warn(place, "width=" + width + " has no effect. Give it in pixels.");
        }
        Optional<Path> embedded = folder.embedded(target);
        if (embedded.isPresent()) {
            return new Block.Image(embedded.get(), alt, pixels, "");
        }
        try {
            Path file = folder.resolve(folder.root(), target.replace("%20", " "), place);
            String problem =
                    folder.has(file)
                            ? whyNotDrawn(parser, place, file)
                            : "there is no picture " + folder.name(file) + ".";
            if (!problem.isEmpty()) {
                parser.warn(place, problem);
            }
            return new Block.Image(file, alt, pixels, problem.isEmpty() ? "" : place.say(problem));
        } catch (LessonException e) {
            parser.warn(e);
            return new Block.Image(null, alt, pixels, String.valueOf(e.getMessage()));
        }
    }

    private static String whyNotDrawn(AsciidocParser parser, SourceLocation place, Path file) {
        String name = parser.folder().name(file);
        if (!SvgFigure.isOne(file)) {
            return name.matches("(?is).*\\.(webp|avif|heic|tiff?|pdf|eps|emf|wmf|ico|svgz)")
                    ? name + " cannot be drawn. Use SVG, PNG, JPEG, GIF or BMP."
                    : "";
        }
        try {
            // Reading it this way also has the lesson read again when the figure changes.
            String text = parser.folder().read(file, place);
            if (SvgFigure.of(file, 1).isEmpty()) {
                return name + " cannot be drawn. Save it again as plain SVG, or as a PNG.";
            }
            SvgFigure.omissions(text).forEach(it -> parser.warn(place, name + " " + it));
            return "";
        } catch (LessonException e) {
            return e.remark().message().replaceFirst("^cannot include", "cannot draw");
        }
    }

    private void read(Node node, Set<TextSpan.Style> styles, String link) {
        switch (node) {
            case TextNode text ->
                    add(text.getWholeText().replaceAll("[ \\t\\n]+", " "), styles, link);
            case DataNode data -> add(data.getWholeData(), styles, link);
            case Element element when element.nameIs("br") -> add("\n", styles, link);
            case Element element when element.nameIs("img") -> {
                String alt = element.attr("alt");
                Block.Image image =
                        image(parser, place, element.attr("src"), alt, element.attr("width"));
                spans.add(new TextSpan(alt, styles, link, image, media));
            }
            case Element element when element.hasClass("caret") -> add("› ", styles, link);
            case Element element -> {
                unshown.addAll(UnshownMarkup.inElement(element));
                if (!element.id().isEmpty()) {
                    anchors.add(element.id());
                }
                Set<TextSpan.Style> inner = new HashSet<>(styles);
                Stream.concat(Stream.of(element.normalName()), element.classNames().stream())
                        .flatMap(name -> Stream.ofNullable(style(name)))
                        .forEach(inner::add);
                Set<Medium> outer = media;
                Set<Medium> own = Medium.among(element.classNames());
                media = own.isEmpty() ? outer : own;
                for (Node child : element.childNodes()) {
                    read(child, inner, element.hasAttr("href") ? element.attr("href") : link);
                }
                media = outer;
            }
            default -> {}
        }
    }

    private void add(String text, Set<TextSpan.Style> styles, String link) {
        TextSpan last = spans.isEmpty() ? null : spans.getLast();
        if (last != null
                && last.image() == null
                && last.styles().equals(styles)
                && last.media().equals(media)
                && last.link().equals(link)) {
            spans.set(spans.size() - 1, TextSpan.words(last.text() + text, styles, link, media));
        } else if (!text.isEmpty()) {
            spans.add(TextSpan.words(text, styles, link, media));
        }
    }

    private static TextSpan.@Nullable Style style(String tagOrRole) {
        return switch (tagOrRole) {
            case "strong", "b" -> TextSpan.Style.BOLD;
            case "em", "i" -> TextSpan.Style.ITALIC;
            case "code" -> TextSpan.Style.CODE;
            case "mark" -> TextSpan.Style.MARK;
            case "sub" -> TextSpan.Style.SUBSCRIPT;
            case "sup" -> TextSpan.Style.SUPERSCRIPT;
            case "kbd", "button" -> TextSpan.Style.KEY;
            case "u", "underline" -> TextSpan.Style.UNDERLINE;
            case "s", "del", "line-through" -> TextSpan.Style.STRIKE;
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
