package backtrack.classroom.export;

import static backtrack.classroom.export.HtmlFragments.tag;
import static backtrack.classroom.export.HtmlFragments.text;

import backtrack.drawing.diagram.DiagramDrawing;
import backtrack.lesson.Block;
import backtrack.lesson.Lesson;
import backtrack.lesson.Prediction;
import backtrack.lesson.TextSpan;

import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The body of a lesson's page. */
final class LessonHtml {
    private final SiteFiles site;
    private final Lesson lesson;
    private final Map<String, ExportedCellResult> results;
    private final Map<String, Prediction> predictions;

    /** The term whose definition is being written, or "". */
    private String defined = "";

    LessonHtml(SiteFiles site, Lesson lesson, Map<String, ExportedCellResult> results) {
        this.site = site;
        this.lesson = lesson;
        this.results = results;
        predictions = Prediction.in(lesson.blocks());
    }

    List<Node> blocks(List<Block> blocks) {
        List<Node> nodes = new ArrayList<>();
        for (int at = 0; at < blocks.size(); at++) {
            if (blocks.get(at) instanceof Block.Cell cell) {
                boolean boxed = at > 0 && Worksheet.isTaskBox(blocks, at - 1);
                Element card = cell(cell, at > 0 && Prediction.isAboutNextCell(blocks, at - 1));
                nodes.add(boxed ? card.prependChild(block(blocks.get(at - 1))) : card);
                Element question = card.selectFirst("> .question, > .help");
                if (question != null
                        && at + 1 < blocks.size()
                        && Block.Items.areCallouts(blocks.get(at + 1))) {
                    // They are needed to answer it.
                    question.before(tag("div", "notes", block(blocks.get(++at))));
                }
            } else if (!Prediction.isQuestion(blocks, at) && !Worksheet.isTaskBox(blocks, at)) {
                Node node = block(blocks.get(at));
                String term = site.termsOf(lesson).id(blocks.get(at));
                nodes.add(!term.isEmpty() && node instanceof Element it ? it.id(term) : node);
            }
            nodes.add(text("\n"));
        }
        return nodes;
    }

    private Element cell(Block.Cell cell, boolean asked) {
        return new CellHtml(site, cell, ExportedCellResult.of(cell, results), asked)
                .draw(Optional.ofNullable(predictions.get(cell.id())), this::blocks);
    }

    /** The page's script keeps it shut until the prediction is answered or skipped. */
    private Element held(Block.Held held) {
        ExportedCellResult awaited = results.get(held.cell());
        if (awaited == null || !predictions.containsKey(held.cell())) {
            return tag("div", "", blocks(held.blocks()));
        }
        String why =
                "More follows when you have answered or skipped the prediction in cell "
                        + awaited.number()
                        + ".";
        return HtmlFragments.folded("held", why, tag("div", "", blocks(held.blocks())))
                .attr("data-after", ExportText.printable(held.cell()));
    }

    private Element definition(List<TextSpan> term, List<Block> meaning) {
        String outer = defined;
        defined = TextSpan.textOf(term);
        Element entry = tag("dl", "", spans("dt", "", term), tag("dd", "", blocks(meaning)));
        defined = outer;
        return entry;
    }

    private Node block(Block block) {
        return switch (block) {
            case Block.Cell cell -> cell(cell, false);
            case Block.Listing listing ->
                    HtmlFragments.code(
                            listing.source(), listing.language().equalsIgnoreCase("java"));
            case Block.Diagram diagram ->
                    tag(
                            "figure",
                            "",
                            HtmlFragments.picture(DiagramDrawing.of(diagram.drawing())),
                            spans("figcaption", "", diagram.caption()));
            case Block.Heading(String id, int level, List<TextSpan> text) ->
                    spans("h" + Math.clamp(level + 1L, 2, 6), "", text).prependChild(anchor(id));
            case Block.Paragraph(List<TextSpan> text) -> spans("p", "", text);
            case Block.Caption(List<TextSpan> text) -> spans("p", "title", text);
            case Block.Anchor(String id) -> anchor(id);
            case Block.Held held -> held(held);
            case Block.Group group -> tag("div", "", blocks(group.blocks()));
            case Block.Rule() -> tag("hr", "");
            case Block.Image image -> tag("p", "", image(image));
            case Block.Items items -> items(items);
            case Block.Definition(List<TextSpan> term, List<Block> meaning) ->
                    definition(term, meaning);
            case Block.Table table -> table(table);
            case Block.Quote(List<Block> words, List<TextSpan> by) ->
                    tag("blockquote", "", blocks(words)).appendChild(spans("p", "aside", by));
            case Block.Box box -> box(box);
        };
    }

    private static Node anchor(String id) {
        return id.isEmpty() ? text("") : tag("span", "").id(ExportText.printable(id));
    }

    private Element items(Block.Items items) {
        Element list = tag(items.kind() == Block.Items.Kind.BULLETS ? "ul" : "ol", "items");
        String style = items.kind() == Block.Items.Kind.CALLOUTS ? "callout" : "marker";
        for (Block.Items.Item item : items.items()) {
            list.appendElement("li")
                    .appendChild(text("span", style, ExportText.marker(item)))
                    .appendChild(tag("div", "", blocks(item.blocks())));
        }
        return list;
    }

    private Element table(Block.Table table) {
        Element rows = tag("table", "", tag("tr", ""));
        for (Block.Table.Tile tile : table.tiles()) {
            while (rows.childNodeSize() <= tile.row()) {
                rows.appendElement("tr");
            }
            rows.child(tile.row())
                    .appendElement(tile.header() ? "th" : "td")
                    .addClass(tile.align().name().toLowerCase(Locale.ROOT))
                    .attr("rowspan", "" + tile.rowSpan())
                    .attr("colspan", "" + tile.columnSpan())
                    .appendChildren(blocks(tile.blocks()));
        }
        return tag("div", "table", rows);
    }

    private Element box(Block.Box box) {
        boolean folds = box.folded() || box.kind() == Block.Box.Kind.REVEAL;
        String label =
                box.kind().label()
                        + (Worksheet.needsNotebook(box, lesson) ? ", IN THE NOTEBOOK" : "");
        Element title = tag(folds ? "summary" : "div", "", spans("span", "title", box.title()));
        if (!label.isEmpty()) {
            title.prependChild(text("span", "label", label));
        } else if (folds && box.title().isEmpty()) {
            title.text("Details");
        }
        String style = "box " + box.kind().name().toLowerCase(Locale.ROOT);
        return tag(folds ? "details" : "div", style, title)
                .attr("open", folds && !box.folded())
                .appendChildren(blocks(box.blocks()));
    }

    private Element image(Block.Image image) {
        return BitmapImage.of(image)
                .map(
                        photo ->
                                HtmlFragments.image("", site.picture(photo), image.alt())
                                        .attr("width", "" + photo.width()))
                .orElse(text("span", "aside", "[" + image.alt() + "]"));
    }

    private Element spans(String name, String style, List<TextSpan> spans) {
        Element whole = tag(name, style);
        for (TextSpan span : spans) {
            Element inner =
                    site.address(lesson, span, defined)
                            .map(it -> HtmlFragments.link(it).appendTo(whole))
                            .orElse(whole);
            for (TextSpan.Style set : List.of(TextSpan.Style.values()).reversed()) {
                inner = span.is(set) ? inner.appendElement(HtmlFragments.tagOf(set)) : inner;
            }
            if (span.image() != null) {
                inner.appendChild(image(span.image()));
            } else {
                for (String part :
                        ExportText.printable(span.text()).splitWithDelimiters("\n", -1)) {
                    inner.appendChild(part.equals("\n") ? tag("br", "") : text(part));
                }
            }
        }
        return whole;
    }
}
