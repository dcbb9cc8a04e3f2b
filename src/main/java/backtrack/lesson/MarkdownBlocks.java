package backtrack.lesson;

import backtrack.lesson.Block.Table.Align;
import backtrack.lesson.Block.Table.Tile;
import backtrack.lesson.TextSpan.Style;

import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.node.ThematicBreak;
import org.jsoup.Jsoup;
import org.jspecify.annotations.Nullable;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Turns the text cells of one Jupyter notebook into blocks. Code in them is only shown. */
final class MarkdownBlocks {
    private static final org.commonmark.parser.Parser COMMONMARK =
            org.commonmark.parser.Parser.builder()
                    .extensions(List.of(TablesExtension.create()))
                    .build();

    private final LessonFolder folder;
    private final List<AuthorWarning> remarks = new ArrayList<>();
    private SourceLocation place = SourceLocation.NOWHERE;
    private @Nullable String title;
    private int headings;

    MarkdownBlocks(LessonFolder folder) {
        this.folder = folder;
    }

    /** The first heading, if it is of the top level. It is not among the blocks. */
    Optional<String> title() {
        return Optional.ofNullable(title);
    }

    List<AuthorWarning> remarks() {
        return remarks;
    }

    List<Block> blocks(String source, SourceLocation place) {
        this.place = place;
        return blocksIn(COMMONMARK.parse(source));
    }

    private List<Block> blocksIn(Node parent) {
        List<Block> blocks = new ArrayList<>();
        for (Node node : children(parent)) {
            switch (node) {
                case Heading heading -> heading(heading).ifPresent(blocks::add);
                case Paragraph _
                        when children(node).size() == 1
                                && node.getFirstChild() instanceof Image image ->
                        blocks.add(image(image));
                case Paragraph _ -> blocks.add(new Block.Paragraph(spans(node)));
                case FencedCodeBlock code -> blocks.add(listing(code.getLiteral(), code.getInfo()));
                case IndentedCodeBlock code -> blocks.add(listing(code.getLiteral(), ""));
                case ListBlock list -> blocks.add(items(list));
                case BlockQuote _ -> blocks.add(new Block.Quote(blocksIn(node), List.of()));
                case ThematicBreak _ -> blocks.add(new Block.Rule());
                case TableBlock table -> blocks.add(table(table));
                case HtmlBlock html -> {
                    String text = Jsoup.parse(html.getLiteral()).text();
                    blocks.add(new Block.Paragraph(List.of(TextSpan.of(text))));
                }
                default -> blocks.addAll(blocksIn(node));
            }
        }
        return blocks;
    }

    private Optional<Block> heading(Heading heading) {
        List<TextSpan> text = spans(heading);
        if (++headings == 1 && heading.getLevel() == 1) {
            title = TextSpan.textOf(text);
            return Optional.empty();
        }
        return Optional.of(
                new Block.Heading(
                        "section-" + headings, Math.max(1, heading.getLevel() - 1), text));
    }

    private Block listing(String code, String language) {
        return new Block.Listing(code.stripTrailing(), language, Map.of(), place);
    }

    private Block items(ListBlock list) {
        List<Block.Items.Item> items = new ArrayList<>();
        for (Node item : children(list)) {
            String marker =
                    list instanceof OrderedList numbered
                            ? (Objects.requireNonNullElse(numbered.getMarkerStartNumber(), 1)
                                            + items.size())
                                    + "."
                            : Block.Items.Item.BULLET;
            items.add(new Block.Items.Item(marker, blocksIn(item)));
        }
        return new Block.Items(
                list instanceof OrderedList ? Block.Items.Kind.NUMBERS : Block.Items.Kind.BULLETS,
                items);
    }

    private Block table(TableBlock table) {
        List<Node> rows =
                children(table).stream().flatMap(part -> children(part).stream()).toList();
        List<Tile> tiles = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            int column = 0;
            for (Node node : children(rows.get(row))) {
                TableCell cell = (TableCell) node;
                Align align =
                        cell.getAlignment() == null
                                ? Align.LEFT
                                : Align.valueOf(cell.getAlignment().name());
                List<Block> content = List.of(new Block.Paragraph(spans(cell)));
                tiles.add(new Tile(row, column++, 1, 1, cell.isHeader(), align, content));
            }
        }
        return new Block.Table(Collections.nCopies(children(rows.getFirst()).size(), 1), tiles);
    }

    private Block.Image image(Image image) {
        String alt = TextSpan.textOf(spans(image));
        String target = image.getDestination().replace("%20", " ");
        if (target.matches("(?s)(attachment|data):.*")) {
            return new Block.Image(
                    null, alt, 0, "a picture that is pasted into a notebook is not shown.");
        }
        String problem;
        try {
            Path file = folder.resolve(folder.root(), target, place);
            if (folder.has(file)) {
                return new Block.Image(file, alt, 0, "");
            }
            problem = "there is no picture " + target + ".";
        } catch (LessonException refusal) {
            problem = refusal.remark().message();
        }
        remarks.add(new AuthorWarning(place, problem));
        return new Block.Image(null, alt, 0, problem);
    }

    private List<TextSpan> spans(Node parent) {
        return spans(parent, Set.of(), "");
    }

    private List<TextSpan> spans(Node parent, Set<Style> styles, String link) {
        List<TextSpan> spans = new ArrayList<>();
        for (Node node : children(parent)) {
            switch (node) {
                case Text text -> spans.add(new TextSpan(text.getLiteral(), styles, link));
                case org.commonmark.node.Code code ->
                        spans.add(new TextSpan(code.getLiteral(), with(styles, Style.CODE), link));
                case SoftLineBreak _ -> spans.add(new TextSpan(" ", styles, link));
                case HardLineBreak _ -> spans.add(new TextSpan("\n", styles, link));
                case Emphasis _ -> spans.addAll(spans(node, with(styles, Style.ITALIC), link));
                case StrongEmphasis _ -> spans.addAll(spans(node, with(styles, Style.BOLD), link));
                case Link to when new Lesson.Link(to.getDestination(), place).isWeb() ->
                        spans.addAll(spans(node, styles, to.getDestination()));
                case Image inline -> {
                    Block.Image image = image(inline);
                    spans.add(new TextSpan(image.alt(), styles, link, image));
                }
                default -> spans.addAll(spans(node, styles, link));
            }
        }
        return spans;
    }

    private static Set<Style> with(Set<Style> styles, Style more) {
        Set<Style> all = new HashSet<>(styles);
        all.add(more);
        return all;
    }

    private static List<Node> children(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext).toList();
    }
}
