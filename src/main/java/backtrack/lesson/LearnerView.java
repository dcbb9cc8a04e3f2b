package backtrack.lesson;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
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

    /** As {@link #withNotes}, of a lesson's blocks in parts that are drawn one by one. */
    public static List<List<Block>> inParts(List<List<Block>> parts, Medium medium) {
        LearnerView view = new LearnerView(medium, true);
        List<List<Entry>> entries = parts.stream().map(view::entries).toList();
        hold(entries.stream().flatMap(List::stream).toList());
        return entries.stream().map(LearnerView::grouped).toList();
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

    /** A block, and the cells whose predictions it waits for. */
    private record Entry(Block block, Set<String> awaited) {}

    private List<Block> view(List<Block> blocks) {
        List<Entry> all = entries(blocks);
        hold(all);
        return grouped(all);
    }

    private List<Entry> entries(List<Block> blocks) {
        List<Entry> all = new ArrayList<>();
        flatten(blocks, Set.of(), all);
        return all;
    }

    /** Notes what each block waits for. */
    private static void hold(List<Entry> all) {
        for (int at = 0; at < all.size(); at++) {
            if (!(all.get(at).block() instanceof Block.Cell cell)) {
                continue;
            }
            // A cell, the box that asks about it and its callouts appear together.
            Set<String> awaited = all.get(at).awaited();
            if (at > 0 && isQuestion(all.get(at - 1).block())) {
                awaited.addAll(all.get(at - 1).awaited());
                all.get(at - 1).awaited().addAll(awaited);
            }
            if (at + 1 < all.size() && Block.Items.areCallouts(all.get(at + 1).block())) {
                all.get(++at).awaited().addAll(awaited);
            }
            if (Prediction.isAsked(cell)) {
                all.subList(at + 1, endOfWaiting(all, at + 1))
                        .forEach(it -> it.awaited().add(cell.id()));
            }
        }
    }

    private void flatten(List<Block> blocks, Set<String> awaited, List<Entry> out) {
        for (Block block : blocks) {
            if (block instanceof Block.Held held) {
                Set<String> more = new HashSet<>(awaited);
                more.add(held.cell());
                flatten(held.blocks(), more, out);
            } else if (!(block instanceof Block.ForMedia only)) {
                shown(block).ifPresent(it -> out.add(new Entry(it, new TreeSet<>(awaited))));
            } else if (only.media().contains(medium)) {
                flatten(only.blocks(), awaited, out);
            }
        }
    }

    private static List<Block> grouped(List<Entry> entries) {
        List<Block> blocks = new ArrayList<>();
        for (int at = 0; at < entries.size(); ) {
            if (entries.get(at).awaited().isEmpty()) {
                blocks.add(entries.get(at++).block());
                continue;
            }
            String cell = entries.get(at).awaited().iterator().next();
            int from = at;
            while (at < entries.size() && entries.get(at).awaited().remove(cell)) {
                at++;
            }
            blocks.add(new Block.Held(cell, grouped(entries.subList(from, at))));
        }
        return blocks;
    }

    private static int endOfWaiting(List<Entry> entries, int from) {
        int end = from;
        while (end < entries.size() && waits(entries.get(end).block())) {
            end++;
        }
        // An anchor or a caption belongs to the block after it.
        while (end > from
                && (entries.get(end - 1).block() instanceof Block.Anchor
                        || entries.get(end - 1).block() instanceof Block.Caption)) {
            end--;
        }
        return end;
    }

    private static boolean waits(Block block) {
        return Block.walk(List.of(block)).stream().noneMatch(LearnerView::startsAfresh);
    }

    /** Whether a block begins a new step of the lesson. */
    static boolean startsAfresh(Block block) {
        return block instanceof Block.Heading || block instanceof Block.Cell || isQuestion(block);
    }

    private static boolean isQuestion(Block block) {
        return block instanceof Block.Box box
                && (box.kind() == Block.Box.Kind.PREDICT || box.kind() == Block.Box.Kind.TASK);
    }

    private Optional<Block> shown(Block block) {
        return switch (block) {
            case Block.Box it when it.kind() == Block.Box.Kind.TEACHER && !notes ->
                    Optional.empty();
            case Block.Box it ->
                    Optional.of(
                            new Block.Box(
                                    it.kind(), words(it.title()), it.folded(), view(it.blocks())));
            case Block.Paragraph it ->
                    Optional.of(words(it.text()))
                            .filter(text -> !text.isEmpty())
                            .map(Block.Paragraph::new);
            case Block.Caption it -> Optional.of(new Block.Caption(words(it.text())));
            case Block.Heading it ->
                    Optional.of(new Block.Heading(it.id(), it.level(), words(it.text())));
            case Block.Cell it -> Optional.of(it.withTaskProse(this::view));
            case Block.Items list -> {
                List<Block.Items.Item> items = new ArrayList<>();
                for (Block.Items.Item item : list.items()) {
                    List<Block> kept = view(item.blocks());
                    if (!kept.isEmpty() || item.blocks().isEmpty()) {
                        items.add(new Block.Items.Item(item.marker(), kept));
                    }
                }
                yield Optional.of(new Block.Items(list.kind(), items));
            }
            default -> Optional.of(Block.withChildren(block, this::view));
        };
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
