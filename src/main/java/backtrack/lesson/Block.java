package backtrack.lesson;

import backtrack.lesson.diagram.DiagramContent;
import backtrack.run.RunView;

import org.jspecify.annotations.Nullable;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/** One piece of a lesson. An absent id, title or language is the empty string. */
public sealed interface Block extends Serializable {
    /** The blocks directly inside this one, in reading order. */
    default List<Block> children() {
        return switch (this) {
            case Items it -> it.items().stream().flatMap(item -> item.blocks().stream()).toList();
            case Table it -> it.tiles().stream().flatMap(tile -> tile.blocks().stream()).toList();
            case Definition it -> it.blocks();
            case Quote it -> it.blocks();
            case Box it -> it.blocks();
            case Group it -> it.blocks();
            default -> List.of();
        };
    }

    /** The name that links know this block by, or "". */
    default String id() {
        return "";
    }

    /** These blocks and all those inside them, in reading order. */
    static List<Block> walk(List<Block> blocks) {
        List<Block> all = new ArrayList<>();
        for (Block block : blocks) {
            all.add(block);
            all.addAll(walk(block.children()));
        }
        return all;
    }

    /** The cells among these blocks and inside them, in reading order. */
    static List<Cell> cellsIn(List<Block> blocks) {
        return walk(blocks).stream().filter(Cell.class::isInstance).map(Cell.class::cast).toList();
    }

    /** These blocks, with each cell among them or inside them replaced, in reading order. */
    static List<Block> withCells(List<Block> blocks, UnaryOperator<Cell> change) {
        return blocks.stream()
                .map(
                        block ->
                                block instanceof Cell cell
                                        ? change.apply(cell)
                                        : withChildren(block, inner -> withCells(inner, change)))
                .toList();
    }

    /** A block with each list of blocks that is directly inside it replaced. */
    static Block withChildren(Block block, UnaryOperator<List<Block>> change) {
        return switch (block) {
            case Items it ->
                    new Items(
                            it.kind(),
                            it.items().stream()
                                    .map(
                                            item ->
                                                    new Items.Item(
                                                            item.marker(),
                                                            change.apply(item.blocks())))
                                    .toList());
            case Table it ->
                    new Table(
                            it.widths(),
                            it.tiles().stream()
                                    .map(tile -> tile.with(tile.row(), change.apply(tile.blocks())))
                                    .toList());
            case Definition it -> new Definition(it.term(), change.apply(it.blocks()));
            case Quote it -> new Quote(change.apply(it.blocks()), it.attribution());
            case Box it -> new Box(it.kind(), it.title(), it.folded(), change.apply(it.blocks()));
            case Held it -> new Held(it.cell(), change.apply(it.blocks()));
            case ForMedia it -> new ForMedia(it.media(), change.apply(it.blocks()));
            default -> block;
        };
    }

    /** Blocks that are shown as they are, but not always. It never holds a heading. */
    sealed interface Group extends Block {
        List<Block> blocks();
    }

    /** Blocks that would give away a cell's prediction, and so wait until that is answered. */
    record Held(String cell, List<Block> blocks) implements Group {
        public Held {
            blocks = List.copyOf(blocks);
        }
    }

    /** Blocks that are only for some media. A {@link LearnerView} has none. */
    record ForMedia(Set<Medium> media, List<Block> blocks) implements Group {
        public ForMedia {
            media = Set.copyOf(media);
            blocks = List.copyOf(blocks);
        }
    }

    /**
     * Java for the learner to run and edit.
     *
     * @param source of a task, its starter
     * @param given whether the cell is scaffolding, folded until asked for
     * @param place the line of the block's opening delimiter
     */
    record Cell(
            String id,
            String source,
            String title,
            boolean meantToFail,
            boolean given,
            Map<String, String> attributes,
            SourceLocation place,
            @Nullable Task asks)
            implements Block {
        /** How the id starts of a notebook's cell that nobody has named. */
        static final String OWN = "own-";

        public Cell {
            attributes = Map.copyOf(attributes);
        }

        /** One that is no task. */
        public Cell(
                String id,
                String source,
                String title,
                boolean meantToFail,
                boolean given,
                Map<String, String> attributes,
                SourceLocation place) {
            this(id, source, title, meantToFail, given, attributes, place, null);
        }

        public Optional<Task> task() {
            return Optional.ofNullable(asks);
        }

        /** Its text with the model answer in it, if it is a task. */
        public String modelSource() {
            return asks == null ? source : asks.model();
        }

        /** A plain cell that holds the model answer. */
        public Cell solved() {
            return new Cell(id, modelSource(), title, meantToFail, given, attributes, place);
        }

        Cell asking(Task task) {
            return new Cell(id, task.starter(), title, meantToFail, given, attributes, place, task);
        }

        Cell withTaskProse(UnaryOperator<List<Block>> change) {
            return asks == null ? this : asking(asks.withProse(change));
        }

        /** Whether its reader wrote it, in a notebook of their own. */
        public boolean isOwn() {
            return id.matches(OWN + "\\p{XDigit}{8}(-\\d+)?");
        }

        Cell with(String newId, String newSource) {
            return new Cell(newId, newSource, title, meantToFail, given, attributes, place, asks);
        }

        public int line() {
            return place.line();
        }

        /** The view that the lesson says its run opens with. */
        public Optional<RunView> view() {
            return Optional.ofNullable(attributes.get("view")).flatMap(RunView::named);
        }
    }

    /** Code or output that is only shown. Its title, if any, is the {@link Caption} before it. */
    record Listing(
            String source, String language, Map<String, String> attributes, SourceLocation place)
            implements Block {
        public Listing {
            attributes = Map.copyOf(attributes);
        }

        /** A listing that is in no file. */
        public Listing(String source, String language, Map<String, String> attributes) {
            this(source, language, attributes, SourceLocation.NOWHERE);
        }
    }

    /**
     * A picture that was written as text, such as a {@code [board]}. A playable board can be solved
     * in the window.
     */
    record Diagram(
            String kind,
            String source,
            List<TextSpan> caption,
            DiagramContent drawing,
            boolean playable)
            implements Block {
        public Diagram {
            caption = List.copyOf(caption);
        }
    }

    /** A section's title. {@code ==} is level 1. */
    record Heading(String id, int level, List<TextSpan> text) implements Block {
        public Heading {
            text = List.copyOf(text);
        }
    }

    record Paragraph(List<TextSpan> text) implements Block {
        public Paragraph {
            text = List.copyOf(text);
        }
    }

    /** The title of the block that follows. */
    record Caption(List<TextSpan> text) implements Block {
        public Caption {
            text = List.copyOf(text);
        }
    }

    /** Gives the block that follows a name for links to point at. It shows nothing. */
    record Anchor(String id) implements Block {}

    record Rule() implements Block {}

    /**
     * A picture from the lesson's folder.
     *
     * @param file null if the picture was refused
     * @param width in pixels, or 0 for the picture's own
     * @param problem why it cannot be shown, or empty
     */
    record Image(@Nullable Path file, String alt, int width, String problem) implements Block {}

    /** A list. */
    record Items(Items.Kind kind, List<Item> items) implements Block {
        /** Whether a block is the list that explains the numbers in the code above it. */
        public static boolean areCallouts(Block block) {
            return block instanceof Items list && list.kind() == Kind.CALLOUTS;
        }

        public enum Kind {
            BULLETS,
            NUMBERS,
            CALLOUTS
        }

        /**
         * The marker is a bullet, a check box, a number such as {@code iv.} or a callout's digits.
         */
        public record Item(String marker, List<Block> blocks) implements Serializable {
            public static final String BULLET = "•";
            public static final String CHECKED = "[x]";
            public static final String UNCHECKED = "[ ]";

            public Item {
                blocks = List.copyOf(blocks);
            }
        }

        public Items {
            items = List.copyOf(items);
        }
    }

    /** One entry of a description list. */
    record Definition(List<TextSpan> term, List<Block> blocks) implements Block {
        public Definition {
            term = List.copyOf(term);
            blocks = List.copyOf(blocks);
        }
    }

    /**
     * A table, with one relative width for each column. They are equal unless the teacher chose.
     */
    record Table(List<Integer> widths, List<Tile> tiles) implements Block {
        public enum Align {
            LEFT,
            CENTER,
            RIGHT
        }

        /** A table's cell, under a name that does not clash with the cells that run. */
        public record Tile(
                int row,
                int column,
                int rowSpan,
                int columnSpan,
                boolean header,
                Align align,
                List<Block> blocks)
                implements Serializable {
            public Tile {
                blocks = List.copyOf(blocks);
            }

            public Tile with(int newRow, List<Block> newBlocks) {
                return new Tile(newRow, column, rowSpan, columnSpan, header, align, newBlocks);
            }
        }

        public Table {
            widths = List.copyOf(widths);
            tiles = List.copyOf(tiles);
        }
    }

    record Quote(List<Block> blocks, List<TextSpan> attribution) implements Block {
        public Quote {
            blocks = List.copyOf(blocks);
            attribution = List.copyOf(attribution);
        }
    }

    /** An admonition, a sidebar or an example. A folded one shows its blocks only on request. */
    record Box(Box.Kind kind, List<TextSpan> title, boolean folded, List<Block> blocks)
            implements Block {
        public enum Kind {
            NOTE("NOTE"),
            TIP("TIP"),
            IMPORTANT("IMPORTANT"),
            WARNING("WARNING"),
            CAUTION("CAUTION"),
            PREDICT("PREDICT"),
            TRY("YOUR TURN"),
            TASK("TASK"),
            RECALL("RECALL"),
            TEACHER("TEACHER'S NOTES"),
            EXAMPLE(""),
            SIDEBAR(""),
            REVEAL("");

            private final String label;

            Kind(String label) {
                this.label = label;
            }

            /** The words at the top of every box of this kind. Some kinds have none. */
            public String label() {
                return label;
            }
        }

        public Box {
            title = List.copyOf(title);
            blocks = List.copyOf(blocks);
        }
    }
}
