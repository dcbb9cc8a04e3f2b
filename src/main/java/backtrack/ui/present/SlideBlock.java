package backtrack.ui.present;

import backtrack.lesson.Block;
import backtrack.lesson.Prediction;
import backtrack.lesson.TextSpan;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A block that is small enough for a step. Cells and answers come out of whatever held them. */
record SlideBlock(Block block, Role role) {
    enum Role {
        PROSE,
        CELL,
        /** The start of something that was folded away. */
        ANSWER,
        REST_OF_ANSWER
    }

    /** However deeply boxes nest, a piece may have this much. */
    private static final int LEAST_ROOM = 60;

    private static final BlockFilter LIVE =
            new BlockFilter(it -> it instanceof Block.Cell || isHidden(it));

    static List<SlideBlock> of(Block block, BlockSplitter room) {
        return switch (block) {
            case Block.Anchor _, Block.Rule _ -> List.of();
            case Block.Cell cell -> List.of(new SlideBlock(cell, Role.CELL));
            case Block.Paragraph paragraph -> prose(room.cut(paragraph));
            case Block.Listing listing -> prose(room.cut(listing));
            case Block.Table table -> {
                Block.Table bare = (Block.Table) LIVE.rest(List.of(table)).getFirst();
                List<SlideBlock> pieces = new ArrayList<>(prose(room.cut(bare)));
                pieces.addAll(of(LIVE.caught(table.children()), room));
                yield pieces;
            }
            case Block.Box box when isHidden(box) -> answer(box);
            case Block.Box it ->
                    within(it, room, part -> new Block.Box(it.kind(), it.title(), false, part));
            case Block.Quote it ->
                    within(it, room, part -> new Block.Quote(part, it.attribution()));
            case Block.Definition it ->
                    within(it, room, part -> new Block.Definition(it.term(), part));
            case Block.Items list ->
                    list.items().stream()
                            .flatMap(item -> item(list.kind(), item, room).stream())
                            .toList();
            default -> prose(List.of(block));
        };
    }

    /** A cell draws its own question or task, so that box makes no piece. */
    static boolean isDrawnByItsCell(List<Block> blocks, int at) {
        return Prediction.isQuestion(blocks, at)
                || (blocks.get(at) instanceof Block.Box box
                        && box.kind() == Block.Box.Kind.TASK
                        && at + 1 < blocks.size()
                        && blocks.get(at + 1) instanceof Block.Cell cell
                        && cell.task().isPresent());
    }

    private static List<SlideBlock> of(List<Block> blocks, BlockSplitter room) {
        List<SlideBlock> pieces = new ArrayList<>();
        for (int at = 0; at < blocks.size(); at++) {
            if (!isDrawnByItsCell(blocks, at)) {
                pieces.addAll(of(blocks.get(at), room));
            }
        }
        return pieces;
    }

    /** These blocks and one more. Items that were cut apart become one list again. */
    static List<Block> join(List<Block> blocks, Block next) {
        List<Block> joined = new ArrayList<>(blocks);
        if (!blocks.isEmpty()
                && blocks.getLast() instanceof Block.Items before
                && next instanceof Block.Items after
                && before.kind() == after.kind()) {
            List<Block.Items.Item> items = new ArrayList<>(before.items());
            items.addAll(after.items());
            joined.set(joined.size() - 1, new Block.Items(before.kind(), items));
        } else {
            joined.add(next);
        }
        return joined;
    }

    private static boolean isHidden(Block block) {
        return block instanceof Block.Box box && box.folded();
    }

    private static List<SlideBlock> prose(List<Block> blocks) {
        return blocks.stream().map(block -> new SlideBlock(block, Role.PROSE)).toList();
    }

    private static List<SlideBlock> item(
            Block.Items.Kind kind, Block.Items.Item item, BlockSplitter room) {
        Function<List<Block>, Block> wrap =
                part -> new Block.Items(kind, List.of(new Block.Items.Item(item.marker(), part)));
        return within(wrap.apply(item.blocks()), room, wrap);
    }

    /** An answer stands in a box of its own, under the box that asked. */
    private static List<SlideBlock> answer(Block.Box box) {
        String label = TextSpan.textOf(box.title());
        List<TextSpan> title =
                label.matches("(?i)show the .+")
                        ? List.of(TextSpan.of("The" + label.substring("show the".length())))
                        : box.title();
        Block.Box.Kind kind =
                box.kind() == Block.Box.Kind.REVEAL ? Block.Box.Kind.EXAMPLE : box.kind();
        List<SlideBlock> pieces = new ArrayList<>();
        BlockSplitter whole =
                new BlockSplitter(BlockHeightEstimate.WIDTH, BlockHeightEstimate.HEIGHT);
        for (SlideBlock piece : of(new Block.Box(kind, title, false, box.blocks()), whole)) {
            Role role = pieces.isEmpty() ? Role.ANSWER : Role.REST_OF_ANSWER;
            pieces.add(piece.role == Role.PROSE ? new SlideBlock(piece.block, role) : piece);
        }
        return pieces;
    }

    /** Cuts what a block holds, and gives each part a copy of its frame. */
    private static List<SlideBlock> within(
            Block holder, BlockSplitter outer, Function<List<Block>, Block> frame) {
        int taken = BlockHeightEstimate.height(frame.apply(List.of()), outer.width());
        BlockSplitter room =
                new BlockSplitter(
                        Math.max(LEAST_ROOM, outer.width() - BlockHeightEstimate.BOX_WIDTH),
                        Math.max(LEAST_ROOM, outer.height() - taken));
        List<SlideBlock> inner = of(holder.children(), room);
        List<SlideBlock> pieces = new ArrayList<>();
        List<Block> part = List.of();
        // A term or a title is shown even if all that it held has come out.
        boolean due = inner.isEmpty() || (inner.getFirst().role != Role.PROSE && isNamed(holder));
        for (SlideBlock piece : inner) {
            boolean stays = piece.role == Role.PROSE;
            if (due
                    && (!stays
                            || BlockHeightEstimate.height(join(part, piece.block), room.width())
                                    > room.height())) {
                pieces.add(new SlideBlock(frame.apply(part), Role.PROSE));
                part = List.of();
            }
            if (stays) {
                part = join(part, piece.block);
            } else {
                pieces.add(piece);
            }
            due = stays;
        }
        if (due) {
            pieces.add(new SlideBlock(frame.apply(part), Role.PROSE));
        }
        return pieces;
    }

    private static boolean isNamed(Block holder) {
        return holder instanceof Block.Definition
                || (holder instanceof Block.Box box && !box.title().isEmpty());
    }
}
