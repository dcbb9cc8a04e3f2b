package backtrack.lesson;

import backtrack.lesson.diagram.DiagramContent;

import org.asciidoctor.ast.Document;
import org.asciidoctor.ast.StructuralNode;
import org.jsoup.nodes.Element;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Finds the AsciiDoc that Asciidoctor accepts and the kit does not show as its author meant. */
final class UnshownMarkup {
    /**
     * One such thing.
     *
     * @param typed a regular expression for how it is written, by which its line is found
     */
    record Found(String typed, String message) {}

    private static final Set<String> MEDIA = Set.of("window", "site", "paper");
    private static final Set<String> BOXES = Set.of("teacher", "predict", "try", "task", "recall");
    private static final Set<String> OF_CODE = Set.of("shown", "fails", "given");

    /** The two roles that are drawn, and the classes that Asciidoctor gives its own HTML. */
    private static final Set<String> INLINE =
            Set.of(
                    "underline",
                    "line-through",
                    "bare",
                    "footnote",
                    "footnoteref",
                    "keyseq",
                    "menuseq",
                    "menuref",
                    "menu",
                    "submenu",
                    "menuitem",
                    "caret",
                    "button",
                    "image",
                    "icon",
                    "include");

    /** By a block's kind and its attribute or option: what happens instead. */
    private static final Map<String, String> IGNORED =
            new TreeMap<>(
                    Map.ofEntries(
                            Map.entry(
                                    "code highlight",
                                    "Mark a line with a callout, such as // <1>."),
                            Map.entry("code start", "Lines count from 1."),
                            Map.entry("code subs", "Code is shown as you typed it."),
                            Map.entry("code indent", "Code is shown as you typed it."),
                            Map.entry("listing linenums", "Only a cell's lines are numbered."),
                            Map.entry(
                                    "image align",
                                    "A picture stands at the left, on a line of its own."),
                            Map.entry(
                                    "image float",
                                    "A picture stands at the left, on a line of its own."),
                            Map.entry("image pdfwidth", "Give width= in pixels."),
                            Map.entry("image scaledwidth", "Give width= in pixels."),
                            Map.entry("image scale", "Give width= in pixels."),
                            Map.entry("table float", "A table stands on lines of its own."),
                            Map.entry("table orientation", "A table is never turned."),
                            Map.entry("table %rotate", "A table is never turned."),
                            Map.entry("table %footer", "The last row is drawn like the others."),
                            Map.entry("ulist %interactive", "A checklist cannot be ticked."),
                            Map.entry("any caption", "A title is shown with no label or number."),
                            Map.entry(
                                    "any %collapsible",
                                    "To fold a block, put it between two lines of ====.")));

    private static final Map<String, String> OF_DOCUMENT =
            new TreeMap<>(
                    Map.of(
                            "toc", "A lesson has no table of contents.",
                            "stylesheet", "A lesson has the kit's looks.",
                            "docinfo", "A lesson has the kit's looks."));

    private static final Set<String> PLAIN_LISTS =
            Set.of("", "checklist", "disc", "horizontal", "glossary", "bibliography");

    private UnshownMarkup() {}

    static List<Found> inHeader(Document document, String text) {
        List<Found> found = new ArrayList<>();
        OF_DOCUMENT.forEach(
                (name, instead) -> {
                    if (text.contains(":" + name + ":") && document.hasAttribute(name)) {
                        found.add(
                                new Found(
                                        "(?m)^:" + name + ":",
                                        ":" + name + ": has no effect. " + instead));
                    }
                });
        return found;
    }

    static List<Found> inBlock(StructuralNode node, boolean isCell, boolean isBox) {
        List<Found> found = new ArrayList<>();
        String context = node.getContext();
        boolean isCode = context.equals("listing") || context.equals("literal");
        for (String role : isCell ? List.<String>of() : node.getRoles()) {
            if (!MEDIA.contains(role)
                    && !(isBox && BOXES.contains(role))
                    && !(isCode && OF_CODE.contains(role))
                    && TaskBox.roleOf(node).filter(role::equals).isEmpty()) {
                found.add(
                        new Found(
                                Pattern.quote(role),
                                "the role ." + role + " has no effect on this block."));
            }
        }
        Map<String, Object> stated = node.getAttributes();
        IGNORED.forEach(
                (key, instead) -> {
                    String kind = key.substring(0, key.indexOf(' '));
                    String name = key.substring(key.indexOf(' ') + 1);
                    boolean isOption = name.startsWith("%");
                    boolean applies =
                            switch (kind) {
                                case "code" -> isCode;
                                case "listing" -> isCode && !isCell;
                                case "any" -> !(isOption && isBox) && !context.equals("section");
                                default -> kind.equals(context);
                            };
                    String word = name.replace("%", "");
                    boolean isFlag = isOption || name.equals("linenums");
                    boolean isSet =
                            isFlag
                                    ? stated.containsKey(word + "-option")
                                            || stated.containsKey(word)
                                    : !Objects.toString(stated.get(name), "").isEmpty();
                    if (applies && isSet) {
                        found.add(
                                new Found(
                                        word,
                                        name
                                                + (isFlag ? "" : "=")
                                                + " has no effect here. "
                                                + instead));
                    }
                });
        String style = Objects.toString(node.getStyle(), "");
        if (context.matches("ulist|dlist") && !PLAIN_LISTS.contains(style)) {
            found.add(new Found(Pattern.quote(style), "[" + style + "] is drawn as a plain list."));
        } else if (context.matches("paragraph|open|example|sidebar")
                && !style.matches("|normal|open|example|sidebar|abstract|partintro")
                && !DiagramContent.KINDS.contains(style)) {
            found.add(
                    new Found(
                            Pattern.quote(style),
                            "there is no [" + style + "] block, so this is drawn as a plain one."));
        }
        if (context.equals("image")
                && stated.containsKey("height")
                && !stated.containsKey("width")) {
            found.add(new Found("height", "height= has no effect here. Give width= in pixels."));
        }
        return found;
    }

    /** A block macro that Asciidoctor does not know is a paragraph to it. */
    static List<Found> inParagraph(String source) {
        return source.matches("(?!include|ifn?def|ifeval|endif)\\w[\\w-]*::\\S*\\[.*]")
                ? List.of(
                        new Found(
                                "",
                                "there is no "
                                        + source.substring(0, source.indexOf(':'))
                                        + ":: macro, so it is shown as you typed it."))
                : List.of();
    }

    static List<Found> inElement(Element element) {
        List<Found> found = new ArrayList<>();
        if (element.hasClass("icon")) {
            return List.of(
                    new Found(
                            "icon:",
                            "icons are not drawn, so icon: is shown as " + element.text() + "."));
        }
        for (String role : element.classNames()) {
            if (!MEDIA.contains(role) && !INLINE.contains(role)) {
                found.add(
                        new Found(
                                "\\[[^\\]\\n]*" + Pattern.quote(role),
                                "the role ."
                                        + role
                                        + " has no effect. The roles for words are underline,"
                                        + " line-through, window, site and paper."));
            }
        }
        if (element.hasAttr("style")) {
            found.add(new Found("style=", "HTML's style= has no effect."));
        }
        return found;
    }
}
