package backtrack.lesson;

import org.asciidoctor.ast.Cell;
import org.asciidoctor.ast.ListItem;
import org.asciidoctor.ast.StructuralNode;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The anchors and the links of a lesson that is being read. */
final class LessonLinks {
    private final Set<String> anchors = new HashSet<>();
    private final Set<Lesson.Link> links = new LinkedHashSet<>();

    /** Says whether the anchor is new. */
    boolean define(String anchor) {
        return anchors.add(anchor);
    }

    void note(List<TextSpan> spans, StructuralNode node, SourceLocation start) {
        for (TextSpan span : spans) {
            if (!span.link().isEmpty() && !span.link().equals("#")) {
                links.add(new Lesson.Link(span.link(), start.below(linesAbove(span.link(), node))));
            }
        }
    }

    /** Asciidoctor knows only where a paragraph starts. */
    private static int linesAbove(String link, StructuralNode node) {
        String source = sourceOf(node);
        int at = source.indexOf(link);
        if (at < 0) {
            at = source.indexOf("<<" + link.replaceFirst("^#|\\.adoc.*", ""));
        }
        return (int) source.chars().limit(Math.max(0, at)).filter(it -> it == '\n').count();
    }

    /** The words of a paragraph, an item or a table's cell, as they were typed. */
    static String sourceOf(StructuralNode node) {
        return switch (node) {
            case ListItem item when item.hasText() -> item.getSource();
            case Cell cell -> cell.getSource();
            case org.asciidoctor.ast.Block block when "simple".equals(node.getContentModel()) ->
                    block.getSource();
            default -> "";
        };
    }

    List<Lesson.Link> outward() {
        return links.stream().filter(link -> !link.target().startsWith("#")).toList();
    }

    void warnOfLoose(AsciidocParser parser) {
        for (Lesson.Link link : links) {
            if (link.target().startsWith("#") && !anchors.contains(link.target().substring(1))) {
                parser.warn(
                        link.place(),
                        "a link points at " + link.target() + ", and nothing here has that id.");
            }
        }
    }
}
