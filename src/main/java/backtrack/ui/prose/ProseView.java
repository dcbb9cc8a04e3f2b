package backtrack.ui.prose;

import static backtrack.ui.theme.CommonControls.styled;
import static backtrack.ui.theme.CommonControls.vbox;

import backtrack.lesson.Block;
import backtrack.lesson.BlockPlainText;
import backtrack.lesson.Prediction;
import backtrack.lesson.TextSpan;
import backtrack.lesson.diagram.DiagramContent;
import backtrack.ui.game.LessonBoardGame;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.Theme;

import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * A lesson's blocks, top to bottom. It has no padding, and belongs in a fit-to-width scroll pane.
 */
public final class ProseView extends VBox {
    private final List<Block> blocks;
    private final Function<Block.Cell, Node> cells;
    private final Function<Block.Listing, Node> listings;
    private final Consumer<String> openLink;
    private final Map<String, Node> anchors = new HashMap<>();
    private final IdentityHashMap<Block, Node> nodes = new IdentityHashMap<>();
    private final List<AdmonitionView> boxes = new ArrayList<>();
    private final List<HeldBlocksView> held = new ArrayList<>();
    private Predicate<String> isAnswered = _ -> true;

    /**
     * @param cells asked for every cell before this returns, once each and in reading order
     * @param listings asked for a listing when it is first needed
     * @param openLink given {@link TextSpan#link()} of a link that the reader follows
     */
    public ProseView(
            List<Block> blocks,
            Function<Block.Cell, Node> cells,
            Function<Block.Listing, Node> listings,
            Consumer<String> openLink) {
        this.blocks = blocks;
        this.cells = cells;
        this.listings = listings;
        this.openLink = openLink;
        getStyleClass().add("prose");
        Theme.style(this, ProseView.class, "prose.css");
        setMinWidth(0);
        fill(this, blocks);
        ProseSelection.allowIn(this);
    }

    /**
     * The heading, cell or other block with this id. Any folded box around it is opened, so lay the
     * scene out before scrolling there.
     */
    public Optional<Node> anchor(String id) {
        openAround(block -> block.id().equals(id) && !id.isEmpty());
        return Optional.ofNullable(anchors.get(id)).map(this::standIn);
    }

    /** Shows only those {@link Block.Held} whose cells have these ids. At first, all are shown. */
    public void release(Predicate<String> answered) {
        isAnswered = answered;
        held.forEach(view -> view.hold(!answered.test(view.cell())));
    }

    /** Whether something on the page is waiting for a prediction. */
    public boolean isHeld(Node node) {
        return !standIn(node).equals(node);
    }

    /** The notice that is in the place of something that waits, or else the thing itself. */
    private Node standIn(Node node) {
        return CommonControls.lineage(node)
                .filter(it -> it instanceof HeldBlocksView view && view.isWaiting())
                .reduce(node, (_, outer) -> outer);
    }

    /** What has been drawn for this very block, and not for one that only equals it. */
    public Optional<Node> nodeOf(Block block) {
        return Optional.ofNullable(nodes.get(block));
    }

    /** As {@link #nodeOf}, and opens any folded box around it. */
    @SuppressWarnings("ReferenceEquality") // Two boxes can hold the same words.
    public Optional<Node> uncover(Block wanted) {
        openAround(block -> block == wanted);
        return nodeOf(wanted).map(this::standIn);
    }

    /** Opens the boxes that are open in a view of an earlier version of the lesson. */
    public void unfoldAs(ProseView earlier) {
        List<Block> before = boxesIn(earlier.blocks);
        List<Block> now = boxesIn(blocks);
        for (int at = 0; at < before.size(); at++) {
            Block old = before.get(at);
            if (earlier.nodes.get(old) instanceof AdmonitionView view && view.isUnfolded()) {
                // With boxes added or removed, only its words can tell which it was.
                String words = BlockPlainText.of(old, 80);
                Optional<Block> same =
                        now.size() == before.size()
                                ? Optional.of(now.get(at))
                                : now.stream()
                                        .filter(it -> BlockPlainText.of(it, 80).equals(words))
                                        .findFirst();
                if (same.flatMap(this::nodeOf).orElse(null) instanceof AdmonitionView box) {
                    box.open();
                }
            }
        }
    }

    private static List<Block> boxesIn(List<Block> blocks) {
        return Block.walk(blocks).stream().filter(Block.Box.class::isInstance).toList();
    }

    private void openAround(Predicate<Block> wanted) {
        // By index, because opening a box can add the boxes inside it.
        for (int i = 0; i < boxes.size(); i++) {
            AdmonitionView box = boxes.get(i);
            if (Block.walk(box.blocks()).stream().anyMatch(wanted)) {
                box.open();
            }
        }
    }

    /** Draws more blocks, for the caller to place. Links and searches can lead to them. */
    public VBox column(List<Block> blocks) {
        VBox column = vbox("blocks");
        column.setMinWidth(0);
        fill(column, blocks);
        return column;
    }

    StyledTextView words(List<TextSpan> spans, String... styleClasses) {
        return styled(new StyledTextView(spans, openLink), styleClasses);
    }

    private void fill(VBox column, List<Block> blocks) {
        List<String> ids = new ArrayList<>();
        for (int at = 0; at < blocks.size(); at++) {
            Block block = blocks.get(at);
            if (!block.id().isEmpty()) {
                ids.add(block.id());
            }
            if (!(block instanceof Block.Anchor) && !isDrawnByCell(blocks, at)) {
                Node node = draw(block);
                if (node instanceof DiagramRow more
                        && !column.getChildren().isEmpty()
                        && column.getChildren().getLast() instanceof DiagramRow row) {
                    row.take(more);
                } else {
                    column.getChildren().add(node);
                }
                nodes.put(block, column.getChildren().getLast());
                ids.forEach(id -> anchors.put(id, column.getChildren().getLast()));
                ids.clear();
            }
        }
        Node last = column.getChildren().isEmpty() ? column : column.getChildren().getLast();
        ids.forEach(id -> anchors.put(id, last));
    }

    /** A cell's card holds its question or its task. */
    private static boolean isDrawnByCell(List<Block> blocks, int at) {
        return Prediction.isQuestion(blocks, at)
                || (blocks.get(at) instanceof Block.Box box
                        && box.kind() == Block.Box.Kind.TASK
                        && at + 1 < blocks.size()
                        && blocks.get(at + 1) instanceof Block.Cell cell
                        && cell.task().isPresent());
    }

    private Node draw(Block block) {
        return switch (block) {
            case Block.Cell cell -> cells.apply(cell);
            case Block.Listing listing -> listings.apply(listing);
            case Block.Heading heading ->
                    words(heading.text(), "heading", "level-" + heading.level());
            case Block.Paragraph paragraph -> words(paragraph.text());
            case Block.Caption caption -> words(caption.text(), "block-caption");
            case Block.Anchor _ -> throw new IllegalArgumentException("An anchor shows nothing");
            case Block.Held waiting -> {
                HeldBlocksView view = new HeldBlocksView(waiting, this);
                view.hold(!isAnswered.test(view.cell()));
                held.add(view);
                yield view;
            }
            case Block.Group group -> column(group.blocks());
            case Block.Rule _ -> styled(new Region(), "rule");
            case Block.Image image -> LessonImageView.block(image);
            case Block.Diagram diagram
                    when diagram.playable()
                            && diagram.drawing() instanceof DiagramContent.Grid it ->
                    vbox(
                            "playable",
                            words(diagram.caption(), "block-caption"),
                            new LessonBoardGame(it));
            case Block.Diagram diagram -> new DiagramRow(diagram, this);
            case Block.Items items -> new ListItemsView(items, this);
            case Block.Table table -> new LessonTableView(table, this);
            case Block.Definition definition ->
                    vbox(
                            "definition",
                            words(definition.term(), "term"),
                            styled(column(definition.blocks()), "meaning"));
            case Block.Quote quote -> {
                VBox column = styled(column(quote.blocks()), "quote");
                if (!quote.attribution().isEmpty()) {
                    List<TextSpan> credit = new ArrayList<>(quote.attribution());
                    credit.addFirst(TextSpan.of("— "));
                    column.getChildren().add(words(credit, "attribution"));
                }
                yield column;
            }
            case Block.Box box -> {
                AdmonitionView view = new AdmonitionView(box, this);
                boxes.add(view);
                yield view;
            }
        };
    }
}
