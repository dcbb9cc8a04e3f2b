package backtrack.classroom.export;

import backtrack.lesson.Block;
import backtrack.lesson.Lesson;
import backtrack.lesson.Prediction;

import java.util.ArrayList;
import java.util.List;

/** Picks a lesson's predictions and tasks, with what they are about. */
final class Worksheet {
    private Worksheet() {}

    static boolean isQuestion(Block block) {
        return block instanceof Block.Box box
                && (box.kind() == Block.Box.Kind.PREDICT || box.kind() == Block.Box.Kind.TRY);
    }

    /**
     * The questions, and the headings, cells and diagrams up to the last of them: a cell cannot be
     * predicted without those above it. Empty if the lesson asks nothing.
     */
    static List<Block> of(Lesson lesson, boolean teacher) {
        List<Block> picked = new ArrayList<>();
        List<Block> notes = new ArrayList<>();
        pick(lesson.blocks(), picked, notes);
        int end = 0;
        for (int at = 0; at < picked.size(); at++) {
            Block block = picked.get(at);
            if (isQuestion(block) || !Prediction.in(List.of(block)).isEmpty()) {
                end = at + (Prediction.isAboutNextCell(picked, at) ? 2 : 1);
            }
        }
        if (end < picked.size() && Block.Items.areCallouts(picked.get(end))) {
            end++;
        }
        List<Block> sheet = new ArrayList<>(picked.subList(0, end));
        if (teacher && end > 0) {
            sheet.addAll(notes);
        }
        return sheet;
    }

    /** A diagram that comes next is likely to show the answer. */
    private static boolean endsWithAPrediction(List<Block> picked) {
        int last = picked.size() - 1;
        if (last >= 0 && Block.Items.areCallouts(picked.get(last))) {
            last--;
        }
        return last >= 0
                && (!Prediction.in(List.of(picked.get(last))).isEmpty()
                        || (last > 0 && Prediction.isAboutNextCell(picked, last - 1)));
    }

    private static void pick(List<Block> blocks, List<Block> picked, List<Block> notes) {
        for (Block block : blocks) {
            switch (block) {
                case Block.Heading _ -> {
                    if (!picked.isEmpty() && picked.getLast() instanceof Block.Heading) {
                        picked.removeLast();
                    }
                    picked.add(block);
                }
                case Block.Cell _ -> picked.add(block);
                case Block.Diagram _ when endsWithAPrediction(picked) -> {}
                case Block.Diagram _ -> picked.add(block);
                case Block.Items _
                        when Block.Items.areCallouts(block)
                                && !picked.isEmpty()
                                && picked.getLast() instanceof Block.Cell ->
                        picked.add(block);
                case Block.Box box when isQuestion(box) -> picked.add(box);
                case Block.Box box when box.kind() == Block.Box.Kind.TEACHER -> notes.add(box);
                case Block.Box box when box.kind() == Block.Box.Kind.REVEAL -> {}
                default -> pick(block.children(), picked, notes);
            }
        }
    }
}
