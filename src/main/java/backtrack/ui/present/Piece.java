package backtrack.ui.present;

import backtrack.lesson.Block;
import backtrack.lesson.Prediction;
import backtrack.lesson.Span;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A block that is small enough for a step. Cells and answers come out of whatever held them. */
record Piece(Block block, Role role) {
    enum Role {
        PROSE,
        CELL,
        /** The start of something that was folded away. */
        ANSWER,
        REST_OF_ANSWER
    }

    /** However deeply boxes nest, a piece may have this much. */
    private static final int LEAST_ROOM = 60;

    private static final Sieve LIVE = new Sieve(it -> it instanceof Block.Cell || isHidden(it));

    static List<Piece> of(Block block, Scissors room) {
        return switch (block) {
            case Block.Anchor _, Block.Rule _ -> List.of();
            case Block.Cell cell -> List.of(new Piece(cell, Role.CELL));
            case Block.Paragraph paragraph -> prose(room.cut(paragraph));
            case Block.Listing listing -> prose(room.cut(listing));
            case Block.Table table -> {
                Block.Table bare = (Block.Table) LIVE.rest(List.of(table)).getFirst();
                List<Piece> pieces = new ArrayList<>(prose(room.cut(bare)));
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

    /** A cell draws its own question, so that box makes no piece. */
    private static List<Piece> of(List<Block> blocks, Scissors room) {
        List<Piece> pieces = new ArrayList<>();
        for (int at = 0; at < blocks.size(); at++) {
            if (!Prediction.isQuestion(blocks, at)) {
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

    private static List<Piece> prose(List<Block> blocks) {
        return blocks.stream().map(block -> new Piece(block, Role.PROSE)).toList();
    }

    private static List<Piece> item(Block.Items.Kind kind, Block.Items.Item item, Scissors room) {
        Function<List<Block>, Block> wrap =
                part -> new Block.Items(kind, List.of(new Block.Items.Item(item.marker(), part)));
        return within(wrap.apply(item.blocks()), room, wrap);
    }

    /** An answer stands in a box of its own, under the box that asked. */
    private static List<Piece> answer(Block.Box box) {
        String label = Span.textOf(box.title());
        List<Span> title =
                label.matches("(?i)show the .+")
                        ? List.of(Span.of("The" + label.substring("show the".length())))
                        : box.title();
        Block.Box.Kind kind =
                box.kind() == Block.Box.Kind.REVEAL ? Block.Box.Kind.EXAMPLE : box.kind();
        List<Piece> pieces = new ArrayList<>();
        Scissors whole = new Scissors(Ruler.WIDTH, Ruler.HEIGHT);
        for (Piece piece : of(new Block.Box(kind, title, false, box.blocks()), whole)) {
            Role role = pieces.isEmpty() ? Role.ANSWER : Role.REST_OF_ANSWER;
            pieces.add(piece.role == Role.PROSE ? new Piece(piece.block, role) : piece);
        }
        return pieces;
    }

    /** Cuts what a block holds, and gives each part a copy of its frame. */
    private static List<Piece> within(
            Block holder, Scissors outer, Function<List<Block>, Block> frame) {
        int taken = Ruler.height(frame.apply(List.of()), outer.width());
        Scissors room =
                new Scissors(
                        Math.max(LEAST_ROOM, outer.width() - Ruler.BOX_WIDTH),
                        Math.max(LEAST_ROOM, outer.height() - taken));
        List<Piece> inner = of(holder.children(), room);
        List<Piece> pieces = new ArrayList<>();
        List<Block> part = List.of();
        // A term or a title is shown even if all that it held has come out.
        boolean due = inner.isEmpty() || (inner.getFirst().role != Role.PROSE && isNamed(holder));
        for (Piece piece : inner) {
            boolean stays = piece.role == Role.PROSE;
            if (due
                    && (!stays
                            || Ruler.height(join(part, piece.block), room.width())
                                    > room.height())) {
                pieces.add(new Piece(frame.apply(part), Role.PROSE));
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
            pieces.add(new Piece(frame.apply(part), Role.PROSE));
        }
        return pieces;
    }

    private static boolean isNamed(Block holder) {
        return holder instanceof Block.Definition
                || (holder instanceof Block.Box box && !box.title().isEmpty());
    }
}
