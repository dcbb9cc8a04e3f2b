package backtrack.classroom.export;

import backtrack.drawing.Drawing;
import backtrack.drawing.diagram.DiagramDrawing;
import backtrack.lesson.Block;
import backtrack.lesson.Lesson;
import backtrack.lesson.TextSpan;

import org.apache.commons.codec.digest.DigestUtils;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A lesson's words, lists and tables as AsciiDoc. The blocks inside them go to {@code inner}. */
final class ProseAdoc {
    private final PdfBuilder pdfBuilder;
    private final ExportedLessons contents;
    private final Lesson lesson;
    private final Function<List<Block>, List<String>> inner;
    private int lists;
    private int tables;

    ProseAdoc(
            PdfBuilder pdfBuilder,
            ExportedLessons contents,
            Lesson lesson,
            Function<List<Block>, List<String>> inner) {
        this.pdfBuilder = pdfBuilder;
        this.contents = contents;
        this.lesson = lesson;
        this.inner = inner;
    }

    /** An id that AsciiDoc accepts, and that no other lesson in the PDF has. */
    String id(Lesson of, String anchor) {
        return id(contents, of, anchor);
    }

    static String id(ExportedLessons contents, Lesson of, String anchor) {
        String place = contents.name(of) + "#" + anchor;
        return "at-" + DigestUtils.sha256Hex(place).substring(0, 12);
    }

    String spans(List<TextSpan> spans) {
        StringBuilder text = new StringBuilder();
        StringBuilder html = new StringBuilder();
        for (TextSpan span : spans) {
            Optional<BitmapImage> photo =
                    Optional.ofNullable(span.image()).flatMap(BitmapImage::of);
            if (photo.isPresent()) {
                text.append(AdocFragments.pass(html.toString()))
                        .append("image:" + pdfBuilder.picture(photo.get()));
                html.setLength(0);
            } else {
                html.append(html(span));
            }
        }
        return text + AdocFragments.pass(html.toString());
    }

    String html(TextSpan span) {
        String html = AdocFragments.escaped(span.text());
        for (TextSpan.Style style : TextSpan.Style.values()) {
            if (span.is(style)) {
                html =
                        style == TextSpan.Style.UNDERLINE
                                ? "<span class=\"underline\">" + html + "</span>"
                                : AdocFragments.tag(HtmlFragments.tagOf(style), html);
            }
        }
        if (ExportedLessons.isWeb(span.link())) {
            return "<a href=\"" + AdocFragments.escaped(span.link()) + "\">" + html + "</a>";
        }
        Optional<ExportedLessons.Destination> to =
                span.link().isEmpty() ? Optional.empty() : contents.follow(lesson, span.link());
        return to.isEmpty()
                ? html
                : "<a anchor=\"" + id(to.get().lesson(), to.get().anchor()) + "\">" + html + "</a>";
    }

    String image(Block.Image image) {
        return BitmapImage.of(image)
                .map(photo -> "image::" + pdfBuilder.picture(photo))
                .orElse(AdocFragments.aside("[" + image.alt() + "]"));
    }

    /** Bullets are a real list. Other markers are the lesson's own, so they lead a paragraph. */
    List<String> items(Block.Items items) {
        List<String> entries = new ArrayList<>();
        boolean bullets =
                items.items().stream().allMatch(it -> it.marker().equals(Block.Items.Item.BULLET));
        lists++;
        for (Block.Items.Item item : items.items()) {
            List<String> blocks = new ArrayList<>(inner.apply(item.blocks()));
            if (blocks.isEmpty() || !blocks.getFirst().startsWith("pass:")) {
                blocks.addFirst(AdocFragments.pass("\u00a0"));
            }
            String marker =
                    items.kind() == Block.Items.Kind.CALLOUTS
                            ? AdocFragments.callout(item.marker())
                            : AdocFragments.escaped(ExportText.marker(item));
            if (bullets && lists == 1) {
                entries.add("* " + String.join("\n+\n", blocks));
            } else {
                String indent = "\u00a0".repeat(4 * (lists - 1));
                blocks.set(
                        0,
                        "[.item]\n"
                                + AdocFragments.pass(indent + marker + "\u00a0 ")
                                + blocks.getFirst());
                entries.addAll(blocks);
            }
        }
        lists--;
        // The comment keeps two lists in a row apart.
        return bullets && lists == 0 ? List.of(String.join("\n", entries) + "\n\n//") : entries;
    }

    /** AsciiDoc can put one table inside another. Any deeper one gives its tiles in turn. */
    List<String> table(Block.Table table) {
        if (tables == 2 || table.tiles().isEmpty()) {
            return inner.apply(table.children());
        }
        String bar = tables++ == 0 ? "|" : "!";
        String widths =
                table.widths().stream().map(String::valueOf).collect(Collectors.joining(","));
        boolean header =
                table.tiles().stream()
                        .filter(it -> it.row() == 0)
                        .allMatch(it -> it.header() && it.rowSpan() == 1);
        StringBuilder text = new StringBuilder();
        text.append("[cols=\"" + widths + "\",options=" + (header ? "header" : "noheader") + "]\n");
        text.append(bar).append("===\n");
        for (Block.Table.Tile tile : table.tiles()) {
            List<String> blocks = inner.apply(tile.blocks());
            boolean words = blocks.stream().allMatch(it -> it.startsWith("pass:"));
            text.append(tile.columnSpan() + "." + tile.rowSpan() + "+")
                    .append(
                            switch (tile.align()) {
                                case LEFT -> "<";
                                case CENTER -> "^";
                                case RIGHT -> ">";
                            })
                    .append(!words ? "a" : tile.header() ? "s" : "")
                    .append(bar + String.join("\n\n", blocks) + "\n");
        }
        tables--;
        return List.of(text + bar + "===");
    }

    List<String> diagrams(List<Block.Diagram> diagrams) {
        List<PictureRow.Panel> panels = new ArrayList<>();
        for (Block.Diagram diagram : diagrams) {
            Drawing picture = DiagramDrawing.of(diagram.drawing());
            double width = Math.min(PictureRow.WIDTH, picture.width());
            panels.add(
                    new PictureRow.Panel(picture, width, TextSpan.textOf(diagram.caption()), ""));
        }
        return PictureRow.rows(panels).stream().map(pdfBuilder::picture).toList();
    }
}
