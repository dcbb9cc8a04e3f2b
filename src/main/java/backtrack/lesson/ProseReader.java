package backtrack.lesson;

import org.asciidoctor.ast.StructuralNode;
import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads the words, anchors and pictures of one of Asciidoctor's nodes, and notes their links. */
record ProseReader(AsciidocParser parser, LessonLinks links) {
    private static final Pattern INCREMENT = Pattern.compile("`\\w[^`+]{0,80}\\+\\+");

    void image(StructuralNode node, List<Block> out) {
        String target = node.imageUri(attribute(node, "target"));
        String alt = attribute(node, "alt");
        out.add(InlineSpanReader.image(parser, place(node), target, alt, attribute(node, "width")));
        String link = attribute(node, "link");
        if (!link.isEmpty()) {
            out.add(new Block.Paragraph(List.of(new TextSpan(link, Set.of(), link))));
        }
    }

    /** To AsciiDoc, the signs in "`row++` and `col++`" are a pair of quotes, and it drops them. */
    void checkIncrements(StructuralNode node, String source, String html) {
        if (INCREMENT.matcher(source).find() && !html.contains("++")) {
            parser.warn(place(node), "AsciiDoc drops a pair of ++ signs. Write i{pp} for i++.");
        }
    }

    void paragraph(StructuralNode node, @Nullable Object html, List<Block> out) {
        List<TextSpan> text = spans(node, html, out);
        if (!text.isEmpty()) {
            out.add(new Block.Paragraph(text));
        }
    }

    /** Anchors within the text go to {@code out}, ahead of the block that will hold the text. */
    List<TextSpan> spans(StructuralNode node, @Nullable Object html, List<Block> out) {
        if (html == null) {
            return new ArrayList<>();
        }
        SourceLocation place = place(node);
        InlineSpanReader inline = new InlineSpanReader(parser, place, html.toString());
        inline.anchors().forEach(id -> anchor(id, out));
        if (!inline.unshown().isEmpty()) {
            parser.warn(place, LessonLinks.sourceOf(node), inline.unshown());
        }
        links.note(inline.spans(), node, place);
        return inline.spans();
    }

    void anchor(@Nullable String id, List<Block> out) {
        if (id != null && links.define(id)) {
            out.add(new Block.Anchor(id));
        }
    }

    SourceLocation place(StructuralNode node) {
        return parser.place(node.getSourceLocation());
    }

    static String attribute(StructuralNode node, String name) {
        return Objects.toString(node.getAttribute(name, "", false), "");
    }
}
