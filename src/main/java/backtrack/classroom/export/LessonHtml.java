package backtrack.classroom.export;

import backtrack.lesson.Block;
import backtrack.lesson.Lesson;
import backtrack.lesson.Prediction;
import backtrack.lesson.Span;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The body of a lesson's page. */
final class LessonHtml {
    private final Site site;
    private final Lesson lesson;
    private final Map<String, Result> results;
    private final Map<String, Prediction> predictions;

    LessonHtml(Site site, Lesson lesson, Map<String, Result> results) {
        this.site = site;
        this.lesson = lesson;
        this.results = results;
        predictions = Prediction.in(lesson.blocks());
    }

    String blocks(List<Block> blocks) {
        StringBuilder html = new StringBuilder();
        for (int at = 0; at < blocks.size(); at++) {
            if (blocks.get(at) instanceof Block.Cell cell) {
                html.append(cell(cell, at > 0 && Prediction.isAboutNextCell(blocks, at - 1)));
            } else if (!Prediction.isQuestion(blocks, at)) {
                html.append(block(blocks.get(at))).append('\n');
            }
        }
        return html.toString();
    }

    private String cell(Block.Cell cell, boolean asked) {
        return new CellHtml(site, cell, Result.of(cell, results), asked)
                .draw(Optional.ofNullable(predictions.get(cell.id())), this::blocks);
    }

    private String block(Block block) {
        return switch (block) {
            case Block.Cell cell -> cell(cell, false);
            case Block.Listing listing ->
                    Html.code(listing.source(), listing.language().equalsIgnoreCase("java"));
            case Block.Diagram diagram ->
                    Html.tag(
                            "figure",
                            "",
                            DiagramPicture.of(diagram.drawing())
                                    + Html.tag("figcaption", "", spans(diagram.caption())));
            case Block.Heading(String id, int level, List<Span> text) ->
                    Html.tag("h" + Math.clamp(level + 1L, 2, 6), "", anchor(id) + spans(text));
            case Block.Paragraph(List<Span> text) -> Html.tag("p", "", spans(text));
            case Block.Caption(List<Span> text) -> Html.tag("p", "title", spans(text));
            case Block.Anchor(String id) -> anchor(id);
            case Block.Rule() -> "<hr>";
            case Block.Image image -> Html.tag("p", "", image(image));
            case Block.Items items -> items(items);
            case Block.Definition(List<Span> term, List<Block> meaning) ->
                    Html.tag(
                            "dl",
                            "",
                            Html.tag("dt", "", spans(term)) + Html.tag("dd", "", blocks(meaning)));
            case Block.Table table -> table(table);
            case Block.Quote(List<Block> words, List<Span> by) ->
                    Html.tag("blockquote", "", blocks(words) + Html.tag("p", "aside", spans(by)));
            case Block.Box box -> box(box);
        };
    }

    private static String anchor(String id) {
        return id.isEmpty() ? "" : "<span id=\"" + Text.escaped(id) + "\"></span>";
    }

    private String items(Block.Items items) {
        StringBuilder html = new StringBuilder();
        for (Block.Items.Item item : items.items()) {
            String style = items.kind() == Block.Items.Kind.CALLOUTS ? "callout" : "marker";
            html.append(
                    Html.tag(
                            "li",
                            "",
                            Html.text("span", style, Text.marker(item))
                                    + Html.tag("div", "", blocks(item.blocks()))));
        }
        String name = items.kind() == Block.Items.Kind.BULLETS ? "ul" : "ol";
        return Html.tag(name, "items", html.toString());
    }

    private String table(Block.Table table) {
        StringBuilder html = new StringBuilder("<tr>");
        int row = 0;
        for (Block.Table.Tile tile : table.tiles()) {
            for (; row < tile.row(); row++) {
                html.append("</tr><tr>");
            }
            String name = tile.header() ? "th" : "td";
            html.append(
                    "<%s class=\"%s\" rowspan=\"%s\" colspan=\"%s\">%s</%s>"
                            .formatted(
                                    name,
                                    tile.align().name().toLowerCase(Locale.ROOT),
                                    tile.rowSpan(),
                                    tile.columnSpan(),
                                    blocks(tile.blocks()),
                                    name));
        }
        return Html.tag("div", "table", Html.tag("table", "", html + "</tr>"));
    }

    private String box(Block.Box box) {
        if (box.kind() == Block.Box.Kind.TEACHER && !site.isForTeacher()) {
            return "";
        }
        String style = "box " + box.kind().name().toLowerCase(Locale.ROOT);
        String label =
                box.kind().label().isEmpty() ? "" : Html.text("span", "label", box.kind().label());
        String title = label + Html.tag("span", "title", spans(box.title()));
        if (box.folded() || box.kind() == Block.Box.Kind.REVEAL) {
            return "<details class=\"%s\"%s><summary>%s</summary>%s</details>"
                    .formatted(
                            style,
                            box.folded() ? "" : " open",
                            label.isEmpty() && box.title().isEmpty() ? "Details" : title,
                            blocks(box.blocks()));
        }
        return Html.tag("div", style, Html.tag("div", "", title) + blocks(box.blocks()));
    }

    private String image(Block.Image image) {
        String alt = Text.escaped(image.alt());
        String width = image.width() > 0 ? " width=\"" + image.width() + "\"" : "";
        return Photo.of(image)
                .map(site::picture)
                .map(name -> "<img src=\"" + name + "\" alt=\"" + alt + "\"" + width + ">")
                .orElse(Html.tag("span", "aside", "[" + alt + "]"));
    }

    private String spans(List<Span> spans) {
        return spans.stream().map(this::span).collect(Collectors.joining());
    }

    private String span(Span span) {
        String html =
                span.image() != null
                        ? image(span.image())
                        : Text.escaped(span.text()).replace("\n", "<br>");
        for (Span.Style style : Span.Style.values()) {
            html = span.is(style) ? Html.tag(Html.tagOf(style), "", html) : html;
        }
        Optional<String> address = site.address(lesson, span.link());
        return address.isPresent() ? Html.link(address.get(), html) : html;
    }
}
