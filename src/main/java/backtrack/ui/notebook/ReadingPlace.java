package backtrack.ui.notebook;

import backtrack.lesson.Block;
import backtrack.lesson.BlockPlainText;
import backtrack.lesson.Lesson;
import backtrack.ui.prose.ProseView;
import backtrack.workspace.Bookmark;

import javafx.geometry.Bounds;
import javafx.scene.Node;

import java.util.List;
import java.util.Optional;

/** Where the reader is on a lesson's page, and the ways to take them somewhere else. */
record ReadingPlace(Lesson lesson, ProseView prose, PageScroller scroller) {
    /** The place at the top of the window. */
    Bookmark mark() {
        List<Node> nodes = prose.getChildren();
        double top = scroller.offset();
        int at =
                (int) nodes.stream().filter(it -> scroller.placeOf(it).getMinY() <= top + 1).count()
                        - 1;
        if (at < 0) {
            return Bookmark.TOP;
        }
        String anchor = "";
        int after = 0;
        for (Block block : lesson.blocks()) {
            int index = indexOf(block);
            if (!block.id().isEmpty() && index >= 0 && index <= at) {
                anchor = block.id();
                after = at - index;
            }
        }
        Bounds where = scroller.placeOf(nodes.get(at));
        double share = (top - where.getMinY()) / Math.max(1, where.getHeight());
        return new Bookmark(anchor, after, at + 1, (int) Math.round(100 * share));
    }

    void goTo(Bookmark mark) {
        List<Node> nodes = prose.getChildren();
        if (mark.block() <= 0 || nodes.isEmpty()) {
            return;
        }
        long at =
                lesson.blocks().stream()
                        .filter(
                                block ->
                                        !mark.anchor().isEmpty()
                                                && block.id().equals(mark.anchor()))
                        .map(this::indexOf)
                        .filter(index -> index >= 0)
                        .findFirst()
                        .map(index -> (long) index + mark.after())
                        .orElse(mark.block() - 1L);
        Node node = nodes.get(Math.clamp(at, 0, nodes.size() - 1));
        scroller.pin(
                () -> {
                    Bounds where = scroller.placeOf(node);
                    return where.getMinY() + where.getHeight() * mark.percent() / 100;
                });
    }

    /** Goes to the passage that is at the top in an earlier version, however far it has moved. */
    void goTo(ReadingPlace earlier) {
        Bookmark mark = earlier.mark();
        Optional<String> words =
                earlier.lesson.blocks().stream()
                        .filter(
                                block ->
                                        mark.block() > 0
                                                && earlier.indexOf(block) == mark.block() - 1)
                        .map(ReadingPlace::words)
                        .findFirst();
        List<Integer> same =
                lesson.blocks().stream()
                        .filter(block -> words.equals(Optional.of(words(block))))
                        .map(this::indexOf)
                        .toList();
        goTo(
                same.size() == 1 && same.getFirst() >= 0
                        ? new Bookmark("", 0, same.getFirst() + 1, mark.percent())
                        : mark);
    }

    private static String words(Block block) {
        return BlockPlainText.of(block, 80);
    }

    /** With no anchor, goes to the top. */
    void goTo(String anchor) {
        show(prose.anchor(anchor));
    }

    /** Goes to a block by its place in {@link Block#walk}, or to the top for -1. */
    void goTo(int block) {
        List<Block> blocks = Block.walk(lesson.blocks());
        // A cell draws its own question, and the cell comes next.
        show(
                blocks.stream()
                        .skip(block < 0 ? blocks.size() : block)
                        .flatMap(it -> prose.uncover(it).stream())
                        .findFirst());
    }

    /** Among the lesson's own blocks: the one being worked in, or else the one near the top. */
    int blockBeingRead() {
        List<Block> blocks = lesson.blocks();
        double line = scroller.offset() < 1 ? 0 : scroller.offset() + scroller.room() / 6;
        int nearTop = blocks.size();
        for (int at = blocks.size() - 1; at >= 0; at--) {
            Node node = prose.nodeOf(blocks.get(at)).orElse(null);
            if (node != null && node.isFocusWithin() && scroller.isInSight(node)) {
                return at;
            } else if (node != null && scroller.placeOf(node).getMaxY() > line) {
                nearTop = at;
            }
        }
        return nearTop;
    }

    /** Goes to one of the lesson's own blocks, or to the top for the first. */
    void goToOwnBlock(int block) {
        List<Block> before = lesson.blocks().stream().limit(block).toList();
        goTo(block == 0 ? -1 : Block.walk(before).size());
    }

    private void show(Optional<Node> target) {
        scroller.pin(
                () ->
                        target.map(it -> scroller.placeOf(it).getMinY() - scroller.room() / 6)
                                .orElse(0.0));
        target.ifPresent(scroller::light);
    }

    private int indexOf(Block block) {
        return prose.nodeOf(block).map(prose.getChildren()::indexOf).orElse(-1);
    }
}
