package backtrack.lesson;

import static backtrack.lesson.ProseReader.attribute;

import backtrack.lesson.Block.Box;
import backtrack.lesson.Block.Items;
import backtrack.lesson.Block.Items.Item;

import org.asciidoctor.ast.DescriptionList;
import org.asciidoctor.ast.Document;
import org.asciidoctor.ast.Footnote;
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

/** Walks Asciidoctor's tree in reading order and builds the lesson's blocks from it. */
final class BlockBuilder {
    private final AsciidocParser parser;
    private final Document document;
    private final CodeBlocks code;
    private final ProseReader prose;
    private final NestedBlockReader nested;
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
        this.prose = new ProseReader(parser, links);
        this.nested = new NestedBlockReader(this, prose);
    }

    Optional<String> title() {
        // getDoctitle() alone would fall back on the first section's title.
        return document.hasAttribute("doctitle")
                ? Optional.of(
                        TextSpan.textOf(
                                prose.spans(document, document.getDoctitle(), new ArrayList<>())))
                : Optional.empty();
    }

    List<Block> blocks() {
        List<Block> blocks = new ArrayList<>();
        prose.anchor(document.getId(), blocks);
        // Asciidoctor takes the two lines right under the title for an author and a revision.
        List<String> byline = new ArrayList<>();
        for (String name : List.of("authors", "revnumber", "revdate", "revremark")) {
            byline.add(attribute(document, name));
        }
        byline.removeIf(String::isEmpty);
        prose.paragraph(document, String.join(" · ", byline), blocks);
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

    List<Block> whole(Document whole) {
        List<Block> blocks = inside(whole);
        List<Item> notes = new ArrayList<>();
        for (Footnote footnote : whole.getCatalog().getFootnotes()) {
            List<Block> note = new ArrayList<>();
            prose.anchor("_footnotedef_" + footnote.getIndex(), note);
            prose.paragraph(whole, footnote.getText(), note);
            notes.add(new Item(footnote.getIndex() + ".", note));
        }
        if (!notes.isEmpty()) {
            blocks.add(new Block.Rule());
            blocks.add(new Items(Items.Kind.NUMBERS, notes));
        }
        return blocks;
    }

    List<Block> inside(StructuralNode node) {
        List<Block> blocks = new ArrayList<>();
        if ("simple".equals(node.getContentModel())) {
            Object html = node.getContent();
            if (node instanceof org.asciidoctor.ast.Block block) {
                prose.checkIncrements(node, block.getSource(), String.valueOf(html));
                parser.warn(prose.place(node), "", UnshownMarkup.inParagraph(block.getSource()));
            }
            prose.paragraph(node, html, blocks);
        }
        for (StructuralNode child : node.getBlocks()) {
            int before = blocks.size();
            route(child, blocks);
            SourceLocation place = prose.place(child);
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
            openTask.take(role.get(), blocks, prose.place(node));
        } else {
            parser.warn(
                    prose.place(node),
                    "a [." + role.get() + "] block belongs inside a [.task] box.");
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
                    prose.place(node),
                    "a cell, a heading, a [.predict] and a [.task] are in every medium, so a role"
                            + " such as .window has no effect here.");
            return blocks;
        } else if (all.stream().anyMatch(Block.Heading.class::isInstance)) {
            parser.warn(
                    prose.place(node), "a heading cannot wait. Put after= on the blocks under it.");
            return blocks;
        }
        List<Block> shown = media.isEmpty() ? blocks : List.of(new Block.ForMedia(media, blocks));
        if (predicted.contains(after)
                && Block.cellsIn(blocks).stream().noneMatch(it -> it.id().equals(after))) {
            return List.of(new Block.Held(after, shown));
        } else if (!after.isEmpty()) {
            parser.warn(
                    prose.place(node),
                    "after=\"" + after + "\" names no cell above that has predict=.");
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
                .forEach(it -> parser.warnOfHead(prose.place(node), it));
        List<TextSpan> title = prose.spans(node, node.getTitle(), out);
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
        prose.anchor(node.getId(), out);
        Optional<Block> diagram = DiagramBlocks.of(parser, node, title);
        if (diagram.isPresent()) {
            out.add(diagram.get());
            return;
        }
        Box.Kind kind = boxKind(node);
        if (kind == Box.Kind.TASK) {
            TaskBox box = new TaskBox(parser, prose.place(node));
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
            case "ulist", "olist", "colist" ->
                    out.add(nested.items((org.asciidoctor.ast.List) node));
            case "dlist" ->
                    ((DescriptionList) node)
                            .getItems()
                            .forEach(entry -> nested.definition(entry, out));
            case "table" -> out.add(TableCellPositions.of((Table) node, nested::tile));
            case "quote", "verse" -> nested.quote(node, out);
            case "image" -> prose.image(node, out);
            case "thematic_break", "page_break" -> out.add(new Block.Rule());
            default -> {
                parser.warn(
                        prose.place(node),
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
