package backtrack.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * A lesson as a learner meets it in one medium. Words for other media are gone, and all that would
 * give a prediction away is in a {@link Block.Held}. A task's cell holds its starter, as it does in
 * any lesson. Taking the view of a view changes nothing.
 */
public final class LearnerView {
    private final Medium medium;
    private final boolean notes;

    private LearnerView(Medium medium, boolean notes) {
        this.medium = medium;
        this.notes = notes;
    }

    public static Lesson of(Lesson lesson, Medium medium) {
        return lesson.with(lesson.title(), new LearnerView(medium, false).view(lesson.blocks()));
    }

    /** The same, with the teacher's notes left in. */
    public static Lesson withNotes(Lesson lesson, Medium medium) {
        return lesson.with(lesson.title(), new LearnerView(medium, true).view(lesson.blocks()));
    }

    /**
     * These blocks with what waited for an answered cell set free, and without what still waits.
     */
    public static List<Block> answered(List<Block> blocks, Predicate<String> isAnswered) {
        List<Block> shown = new ArrayList<>();
        for (Block block : blocks) {
            if (!(block instanceof Block.Held held)) {
                shown.add(Block.withChildren(block, inner -> answered(inner, isAnswered)));
            } else if (isAnswered.test(held.cell())) {
                shown.addAll(answered(held.blocks(), isAnswered));
            }
        }
        return shown;
    }

    private List<Block> view(List<Block> blocks) {
        List<Block> all = new ArrayList<>();
        blocks.forEach(block -> add(block, all));
        List<Block> view = new ArrayList<>();
        for (int at = 0; at < all.size(); ) {
            Block block = all.get(at++);
            view.add(block);
            if (block instanceof Block.Cell cell && Prediction.isAsked(cell)) {
                if (at < all.size() && Block.Items.areCallouts(all.get(at))) {
                    view.add(all.get(at++));
                }
                int end = endOfWaiting(all, at);
                if (end > at) {
                    view.add(held(cell.id(), all.subList(at, end)));
                }
                at = end;
            }
        }
        return view;
    }

    private static int endOfWaiting(List<Block> blocks, int from) {
        int end = from;
        while (end < blocks.size() && waits(blocks.get(end))) {
            end++;
        }
        // An anchor or a caption belongs to the block after it.
        while (end > from
                && (blocks.get(end - 1) instanceof Block.Anchor
                        || blocks.get(end - 1) instanceof Block.Caption)) {
            end--;
        }
        return end;
    }

    private static boolean waits(Block block) {
        return Block.walk(List.of(block)).stream().noneMatch(LearnerView::startsAfresh);
    }

    /** Whether a block is one that nothing may hide: it is part of the lesson's thread. */
    static boolean startsAfresh(Block block) {
        return block instanceof Block.Heading
                || block instanceof Block.Cell
                || (block instanceof Block.Box box
                        && (box.kind() == Block.Box.Kind.PREDICT
                                || box.kind() == Block.Box.Kind.TASK));
    }

    private static Block.Held held(String cell, List<Block> blocks) {
        List<Block> flat = new ArrayList<>();
        for (Block block : blocks) {
            boolean same = block instanceof Block.Held inner && inner.cell().equals(cell);
            flat.addAll(same ? block.children() : List.of(block));
        }
        return new Block.Held(cell, flat);
    }

    private void add(Block block, List<Block> out) {
        switch (block) {
            case Block.ForMedia only -> {
                if (only.media().contains(medium)) {
                    only.blocks().forEach(inner -> add(inner, out));
                }
            }
            case Block.Held held -> {
                List<Block> blocks = new ArrayList<>();
                if (!out.isEmpty()
                        && out.getLast() instanceof Block.Held last
                        && last.cell().equals(held.cell())) {
                    blocks.addAll(out.removeLast().children());
                }
                blocks.addAll(view(held.blocks()));
                if (!blocks.isEmpty()) {
                    out.add(new Block.Held(held.cell(), blocks));
                }
            }
            case Block.Box box when box.kind() == Block.Box.Kind.TEACHER && !notes -> {}
            case Block.Box box ->
                    out.add(
                            new Block.Box(
                                    box.kind(),
                                    words(box.title()),
                                    box.folded(),
                                    view(box.blocks())));
            case Block.Paragraph paragraph -> {
                List<TextSpan> text = words(paragraph.text());
                if (!text.isEmpty()) {
                    out.add(new Block.Paragraph(text));
                }
            }
            case Block.Caption it -> out.add(new Block.Caption(words(it.text())));
            case Block.Heading it ->
                    out.add(new Block.Heading(it.id(), it.level(), words(it.text())));
            case Block.Cell cell -> out.add(cell.withTaskProse(this::view));
            case Block.Items list -> {
                List<Block.Items.Item> items = new ArrayList<>();
                for (Block.Items.Item item : list.items()) {
                    List<Block> kept = view(item.blocks());
                    if (!kept.isEmpty() || item.blocks().isEmpty()) {
                        items.add(new Block.Items.Item(item.marker(), kept));
                    }
                }
                out.add(new Block.Items(list.kind(), items));
            }
            default -> out.add(Block.withChildren(block, this::view));
        }
    }

    /** Where a span is left out, so is one of the spaces round it. */
    private List<TextSpan> words(List<TextSpan> spans) {
        List<TextSpan> kept = new ArrayList<>();
        boolean gap = false;
        for (TextSpan span : spans) {
            if (!span.media().isEmpty() && !span.media().contains(medium)) {
                gap = true;
                continue;
            }
            boolean spaced = kept.isEmpty() || kept.getLast().text().endsWith(" ");
            String text = gap && spaced ? span.text().stripLeading() : span.text();
            if (!text.isEmpty() || span.image() != null) {
                kept.add(new TextSpan(text, span.styles(), span.link(), span.image()));
                gap = false;
            }
        }
        return kept;
    }
}
