package backtrack.lesson;

import backtrack.lesson.Block.Box;
import backtrack.lesson.Block.Items;
import backtrack.lesson.Block.Items.Item;

import org.asciidoctor.ast.Cell;
import org.asciidoctor.ast.DescriptionList;
import org.asciidoctor.ast.DescriptionListEntry;
import org.asciidoctor.ast.Document;
import org.asciidoctor.ast.Footnote;
import org.asciidoctor.ast.ListItem;
import org.asciidoctor.ast.Section;
import org.asciidoctor.ast.StructuralNode;
import org.asciidoctor.ast.Table;
import org.asciidoctor.jruby.internal.RubyObjectWrapper;
import org.jruby.runtime.ThreadContext;
import org.jruby.runtime.builtin.IRubyObject;
import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Walks Asciidoctor's tree in reading order and builds the lesson's blocks from it. */
final class BlockBuilder {
    private static final Pattern INCREMENT = Pattern.compile("`\\w[^`+]{0,80}\\+\\+");

    private final AsciidocParser parser;
    private final Document document;
    private final CodeBlocks code;
    private final LessonLinks links = new LessonLinks();
    private final IdentityHashMap<Block, SourceLocation> places = new IdentityHashMap<>();

    private final Set<String> predicted = new HashSet<>();

    /** The task box that is being read. */
    private @Nullable TaskBox openTask;

    /** The one that has just been read, and waits for its cell. */
    private @Nullable TaskBox lastTask;

    BlockBuilder(AsciidocParser parser, Document document) {
        this.parser = parser;
        this.document = document;
        this.code = new CodeBlocks(parser, document);
    }

    Optional<String> title() {
        // getDoctitle() alone would fall back on the first section's title.
        return document.hasAttribute("doctitle")
                ? Optional.of(
                        TextSpan.textOf(spans(document, document.getDoctitle(), new ArrayList<>())))
                : Optional.empty();
    }

    List<Block> blocks() {
        List<Block> blocks = new ArrayList<>();
        anchor(document.getId(), blocks);
        // Asciidoctor takes the two lines right under the title for an author and a revision.
        List<String> byline = new ArrayList<>();
        for (String name : List.of("authors", "revnumber", "revdate", "revremark")) {
            byline.add(attribute(document, name));
        }
        byline.removeIf(String::isEmpty);
        paragraph(document, String.join(" · ", byline), blocks);
        blocks.addAll(whole(document));
        links.warnOfLoose(parser);
        return blocks;
    }

    SourceLocation placeOf(Block block) {
        return places.getOrDefault(block, SourceLocation.NOWHERE);
    }

    List<Lesson.Link> links() {
        return links.outward();
    }

    private List<Block> whole(Document whole) {
        List<Block> blocks = inside(whole);
        List<Item> notes = new ArrayList<>();
        for (Footnote footnote : whole.getCatalog().getFootnotes()) {
            List<Block> note = new ArrayList<>();
            anchor("_footnotedef_" + footnote.getIndex(), note);
            paragraph(whole, footnote.getText(), note);
            notes.add(new Item(footnote.getIndex() + ".", note));
        }
        if (!notes.isEmpty()) {
            blocks.add(new Block.Rule());
            blocks.add(new Items(Items.Kind.NUMBERS, notes));
        }
        return blocks;
    }

    private List<Block> inside(StructuralNode node) {
        List<Block> blocks = new ArrayList<>();
        if ("simple".equals(node.getContentModel())) {
            Object html = node.getContent();
            if (node instanceof org.asciidoctor.ast.Block block) {
                checkIncrements(node, block.getSource(), String.valueOf(html));
                parser.warn(place(node), "", UnshownMarkup.inParagraph(block.getSource()));
            }
            paragraph(node, html, blocks);
        }
        for (StructuralNode child : node.getBlocks()) {
            int before = blocks.size();
            route(child, blocks);
            SourceLocation place = place(child);
            blocks.subList(before, blocks.size()).forEach(it -> places.putIfAbsent(it, place));
        }
        takeTaskBox().ifPresent(TaskBox::warnOfNoCell);
        return blocks;
    }

    private Optional<TaskBox> takeTaskBox() {
        Optional<TaskBox> box = Optional.ofNullable(lastTask);
        lastTask = null;
        return box;
    }

    /** Sends a node's blocks where its roles say: into its task, into a group, or straight out. */
    private void route(StructuralNode node, List<Block> out) {
        if (!isCell(node)) {
            takeTaskBox().ifPresent(TaskBox::warnOfNoCell);
        }
        List<Block> made = new ArrayList<>();
        add(node, made);
        List<Block> blocks = grouped(node, made);
        Optional<String> role = TaskBox.roleOf(node);
        if (role.isEmpty()) {
            out.addAll(blocks);
        } else if (openTask != null) {
            openTask.take(role.get(), blocks, place(node));
        } else {
            parser.warn(place(node), "a [." + role.get() + "] block belongs inside a [.task] box.");
            out.addAll(blocks);
        }
    }

    private List<Block> grouped(StructuralNode node, List<Block> blocks) {
        Set<Medium> media = Medium.among(node.getRoles());
        String after = attribute(node, "after");
        if (media.isEmpty() && after.isEmpty()) {
            return blocks;
        }
        List<Block> all = Block.walk(blocks);
        if (!media.isEmpty() && all.stream().anyMatch(LearnerView::startsAfresh)) {
            parser.warn(
                    place(node),
                    "a cell, a heading, a [.predict] and a [.task] are in every medium, so a role"
                            + " such as .window has no effect here.");
            return blocks;
        } else if (all.stream().anyMatch(Block.Heading.class::isInstance)) {
            parser.warn(place(node), "a heading cannot wait. Put after= on the blocks under it.");
            return blocks;
        }
        List<Block> shown = media.isEmpty() ? blocks : List.of(new Block.ForMedia(media, blocks));
        if (predicted.contains(after)
                && Block.cellsIn(blocks).stream().noneMatch(it -> it.id().equals(after))) {
            return List.of(new Block.Held(after, shown));
        } else if (!after.isEmpty()) {
            parser.warn(
                    place(node), "after=\"" + after + "\" names no cell above that has predict=.");
        }
        return shown;
    }

    /** Code in a task's prose or hints is only shown. */
    private boolean isCell(StructuralNode node) {
        return node instanceof org.asciidoctor.ast.Block block
                && node.getContext().equals("listing")
                && openTask == null
                && CodeBlocks.isCell(block);
    }

    private void add(StructuralNode node, List<Block> out) {
        replayAttributes(node);
        String context = node.getContext();
        UnshownMarkup.inBlock(node, isCell(node), boxKind(node) != null)
                .forEach(it -> parser.warnOfHead(place(node), it));
        List<TextSpan> title = spans(node, node.getTitle(), out);
        if (context.equals("section") || context.equals("floating_title")) {
            heading(node, title, out);
            return;
        }
        if (isCell(node)) {
            Block.Cell written =
                    code.cell((org.asciidoctor.ast.Block) node, TextSpan.textOf(title));
            Block.Cell cell = TaskBox.apply(parser, written, takeTaskBox().orElse(null));
            if (Prediction.isAsked(cell)) {
                predicted.add(cell.id());
            }
            links.define(cell.id());
            out.add(cell);
            return;
        }
        anchor(node.getId(), out);
        Optional<Block> diagram = DiagramBlocks.of(parser, node, title);
        if (diagram.isPresent()) {
            out.add(diagram.get());
            return;
        }
        Box.Kind kind = boxKind(node);
        if (kind == Box.Kind.TASK) {
            TaskBox box = new TaskBox(parser, place(node));
            openTask = box;
            out.add(new Box(kind, title, false, inside(node)));
            openTask = null;
            lastTask = box;
            return;
        } else if (kind != null) {
            boolean folded =
                    (kind == Box.Kind.TEACHER || node.isOption("collapsible"))
                            && !node.isOption("open");
            out.add(new Box(kind, title, folded, inside(node)));
            return;
        }
        if (!title.isEmpty()) {
            out.add(new Block.Caption(title));
        }
        addContent(node, out);
    }

    private void addContent(StructuralNode node, List<Block> out) {
        switch (node.getContext()) {
            case "paragraph", "open", "preamble" -> out.addAll(inside(node));
            case "listing", "literal" -> out.add(code.listing((org.asciidoctor.ast.Block) node));
            case "ulist", "olist", "colist" -> out.add(items((org.asciidoctor.ast.List) node));
            case "dlist" ->
                    ((DescriptionList) node).getItems().forEach(entry -> definition(entry, out));
            case "table" -> out.add(TableCellPositions.of((Table) node, this::tile));
            case "quote", "verse" -> quote(node, out);
            case "image" -> image(node, out);
            case "thematic_break", "page_break" -> out.add(new Block.Rule());
            default -> {
                parser.warn(
                        place(node),
                        "the notebook cannot draw "
                                + (node.getContext().equals("audio") ? "an " : "a ")
                                + node.getContext()
                                + " block, so it shows the source.");
                String source =
                        node instanceof org.asciidoctor.ast.Block block ? block.getSource() : "";
                String macro = node.getContext() + "::" + attribute(node, "target") + "[]";
                out.add(new Block.Listing(source.isEmpty() ? macro : source, "", Map.of()));
            }
        }
    }

    private void heading(StructuralNode node, List<TextSpan> title, List<Block> out) {
        String id = Objects.requireNonNullElse(node.getId(), "");
        links.define(id);
        if (node instanceof Section section && section.isNumbered()) {
            title.addFirst(TextSpan.of(section.getSectnum() + " "));
        }
        out.add(new Block.Heading(id, Math.max(1, node.getLevel()), title));
        out.addAll(inside(node));
    }

    private static Box.@Nullable Kind boxKind(StructuralNode node) {
        String context = node.getContext();
        if (!Set.of("example", "sidebar", "admonition", "open", "paragraph").contains(context)) {
            return null;
        }
        for (Box.Kind kind :
                List.of(
                        Box.Kind.TEACHER,
                        Box.Kind.PREDICT,
                        Box.Kind.TRY,
                        Box.Kind.TASK,
                        Box.Kind.RECALL)) {
            if (node.hasRole(kind.name().toLowerCase(Locale.ROOT))) {
                return kind;
            }
        }
        return switch (context) {
            case "admonition" -> Box.Kind.valueOf(attribute(node, "name").toUpperCase(Locale.ROOT));
            case "example" -> node.isOption("collapsible") ? Box.Kind.REVEAL : Box.Kind.EXAMPLE;
            case "sidebar" -> Box.Kind.SIDEBAR;
            default -> null;
        };
    }

    private Items items(org.asciidoctor.ast.List list) {
        Items.Kind kind =
                switch (list.getContext()) {
                    case "olist" -> Items.Kind.NUMBERS;
                    case "colist" -> Items.Kind.CALLOUTS;
                    default -> Items.Kind.BULLETS;
                };
        List<StructuralNode> nodes = list.getItems();
        int step = list.isOption("reversed") ? -1 : 1;
        String start = attribute(list, "start");
        int number =
                start.matches("-?\\d{1,8}") ? Integer.parseInt(start) : step < 0 ? nodes.size() : 1;
        List<Item> items = new ArrayList<>();
        for (StructuralNode node : nodes) {
            String marker =
                    switch (kind) {
                        case NUMBERS -> ListNumbering.of(String.valueOf(list.getStyle()), number);
                        case CALLOUTS -> String.valueOf(number);
                        case BULLETS ->
                                !node.hasAttribute("checkbox", false)
                                        ? Item.BULLET
                                        : node.hasAttribute("checked", false)
                                                ? Item.CHECKED
                                                : Item.UNCHECKED;
                    };
            items.add(new Item(marker, item((ListItem) node)));
            number += step;
        }
        return new Items(kind, items);
    }

    private List<Block> item(@Nullable ListItem item) {
        List<Block> blocks = new ArrayList<>();
        if (item != null) {
            if (item.hasText()) {
                String html = item.getText();
                checkIncrements(item, item.getSource(), html);
                paragraph(item, html, blocks);
            }
            blocks.addAll(inside(item));
        }
        return blocks;
    }

    private void definition(DescriptionListEntry entry, List<Block> out) {
        List<TextSpan> terms = new ArrayList<>();
        for (ListItem term : entry.getTerms()) {
            if (!terms.isEmpty()) {
                terms.add(TextSpan.of("\n"));
            }
            terms.addAll(spans(term, term.getText(), out));
        }
        out.add(new Block.Definition(terms, item(entry.getDescription())));
    }

    private List<Block> tile(Cell cell) {
        String style = String.valueOf(cell.getStyle());
        if (style.equals("asciidoc")) {
            return whole(cell.getInnerDocument());
        }
        if (style.equals("literal")) {
            return List.of(new Block.Listing(cell.getSource(), "", Map.of()));
        }
        String tag =
                switch (style) {
                    case "strong" -> "strong";
                    case "emphasis" -> "em";
                    case "monospaced" -> "code";
                    default -> "span";
                };
        List<Block> blocks = new ArrayList<>();
        for (String html : cell.getText().split("\n{2,}", -1)) {
            paragraph(cell, "<" + tag + ">" + html + "</" + tag + ">", blocks);
        }
        return blocks;
    }

    private void quote(StructuralNode node, List<Block> out) {
        List<Block> blocks = inside(node);
        if (node.getContext().equals("verse")) {
            paragraph(node, String.valueOf(node.getContent()).replace("\n", "<br>"), blocks);
        }
        String who = attribute(node, "attribution");
        String where = attribute(node, "citetitle");
        List<TextSpan> credit =
                spans(node, who + (who.isEmpty() || where.isEmpty() ? "" : ", ") + where, out);
        out.add(new Block.Quote(blocks, credit));
    }

    private void image(StructuralNode node, List<Block> out) {
        String target = node.imageUri(attribute(node, "target"));
        String alt = attribute(node, "alt");
        out.add(InlineSpanReader.image(parser, place(node), target, alt, attribute(node, "width")));
        String link = attribute(node, "link");
        if (!link.isEmpty()) {
            out.add(new Block.Paragraph(List.of(new TextSpan(link, Set.of(), link))));
        }
    }

    /** To AsciiDoc, the signs in "`row++` and `col++`" are a pair of quotes, and it drops them. */
    private void checkIncrements(StructuralNode node, String source, String html) {
        if (INCREMENT.matcher(source).find() && !html.contains("++")) {
            parser.warn(place(node), "AsciiDoc drops a pair of ++ signs. Write i{pp} for i++.");
        }
    }

    private void paragraph(StructuralNode node, @Nullable Object html, List<Block> out) {
        List<TextSpan> text = spans(node, html, out);
        if (!text.isEmpty()) {
            out.add(new Block.Paragraph(text));
        }
    }

    /** Anchors within the text go to {@code out}, ahead of the block that will hold the text. */
    private List<TextSpan> spans(StructuralNode node, @Nullable Object html, List<Block> out) {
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

    private void anchor(@Nullable String id, List<Block> out) {
        if (id != null && links.define(id)) {
            out.add(new Block.Anchor(id));
        }
    }

    private SourceLocation place(StructuralNode node) {
        return parser.place(node.getSourceLocation());
    }

    private static String attribute(StructuralNode node, String name) {
        return Objects.toString(node.getAttribute(name, "", false), "");
    }

    /**
     * A line such as {@code :n: 8} takes effect as a converter passes it. Java has no call for
     * that.
     */
    private static void replayAttributes(StructuralNode node) {
        IRubyObject block = ((RubyObjectWrapper) node).getRubyObject();
        ThreadContext ruby = block.getRuntime().getCurrentContext();
        block.callMethod(ruby, "document")
                .callMethod(ruby, "playback_attributes", block.callMethod(ruby, "attributes"));
    }
}
