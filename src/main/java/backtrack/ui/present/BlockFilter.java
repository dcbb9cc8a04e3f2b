package backtrack.ui.present;

import backtrack.lesson.Block;
import backtrack.lesson.Block.Items.Item;
import backtrack.lesson.Block.Table.Tile;

import java.util.List;
import java.util.function.Predicate;

/** Parts one sort of block from the rest, however deep it lies. */
record BlockFilter(Predicate<Block> catches) {
    static final BlockFilter NOTES =
            new BlockFilter(
                    it -> it instanceof Block.Box box && box.kind() == Block.Box.Kind.TEACHER);

    /** The outermost of the blocks that it catches, in reading order. */
    List<Block> caught(List<Block> blocks) {
        return blocks.stream()
                .flatMap(it -> (catches.test(it) ? List.of(it) : caught(it.children())).stream())
                .toList();
    }

    List<Block> rest(List<Block> blocks) {
        return blocks.stream().filter(catches.negate()).map(this::inside).toList();
    }

    private Block inside(Block block) {
        return switch (block) {
            case Block.Box it ->
                    new Block.Box(it.kind(), it.title(), it.folded(), rest(it.blocks()));
            case Block.Quote it -> new Block.Quote(rest(it.blocks()), it.attribution());
            case Block.Definition it -> new Block.Definition(it.term(), rest(it.blocks()));
            case Block.Items it ->
                    new Block.Items(it.kind(), it.items().stream().map(this::inside).toList());
            case Block.Table it ->
                    new Block.Table(it.widths(), it.tiles().stream().map(this::inside).toList());
            default -> block;
        };
    }

    private Item inside(Item item) {
        return new Item(item.marker(), rest(item.blocks()));
    }

    private Tile inside(Tile tile) {
        return tile.with(tile.row(), rest(tile.blocks()));
    }
}
