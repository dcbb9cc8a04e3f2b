package backtrack.ui.present;

import backtrack.lesson.Block;
import backtrack.lesson.LearnerView;
import backtrack.lesson.Lesson;
import backtrack.lesson.Medium;
import backtrack.lesson.Prediction;
import backtrack.lesson.TextSpan;
import backtrack.workspace.LessonEdits;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * A lesson cut into steps. There is always at least one, for its title.
 *
 * @param plan the teacher's notes that end the lesson, which are about all of it
 * @param predictions by their cells' ids, without any teacher's notes
 * @param view the lesson's own blocks as the window has them, which slides count
 */
record SlideDeck(
        List<Slide> slides,
        List<Block> plan,
        Map<String, Prediction> predictions,
        List<Block> view) {
    /** The teacher's own cells become steps too, each after the cell that it follows. */
    static SlideDeck of(Lesson lesson, List<LessonEdits.Scratch> own) {
        List<Block> view = LearnerView.withNotes(lesson, Medium.WINDOW).blocks();
        // What waits for a prediction is on a later slide than its cell, and so needs no holding.
        List<List<Block>> parts = new ArrayList<>();
        view.forEach(
                it -> parts.add(new ArrayList<>(LearnerView.answered(List.of(it), _ -> true))));
        List<Block> plan = new ArrayList<>();
        for (List<Block> part : parts.reversed()) {
            while (!part.isEmpty() && BlockFilter.NOTES.catches().test(part.getLast())) {
                plan.addAll(0, part.removeLast().children());
            }
            if (!part.isEmpty()) {
                break;
            }
        }
        Map<String, Prediction> predictions = Prediction.in(forClass(view));
        return new SlideDeck(
                new SlideBuilder(lesson.title(), predictions, own).cut(parts),
                plan,
                predictions,
                view);
    }

    /** These blocks with no notes, and nothing held. */
    static List<Block> forClass(List<Block> view) {
        return BlockFilter.NOTES.rest(LearnerView.answered(view, _ -> true));
    }

    /** A few words to know a slide by. The class can read them, so they give no answer away. */
    String nameOf(int step) {
        Slide slide = slides.get(step);
        Block.Cell cell = slide.cell().orElse(null);
        Block first = slide.first() < view.size() ? view.get(slide.first()) : null;
        if (slide.reveals()) {
            return "The answer";
        } else if (cell != null) {
            String code =
                    cell.source()
                            .lines()
                            .filter(it -> !it.isBlank() && !it.startsWith("import "))
                            .findFirst()
                            .orElse("A code cell");
            boolean brought = stepOf(cell.id()) < step;
            return (brought ? "Your turn: " : cell.task().isPresent() ? "Task: " : "")
                    + (cell.title().isEmpty() ? code.replaceFirst("\\s*\\{$", "") : cell.title());
        } else if (first != null
                && (first instanceof Block.Held
                        || (step > 0
                                && slides.get(step - 1).reveals()
                                && slides.get(step - 1).last() == slide.first()))) {
            return "The explanation";
        }
        return Block.walk(slide.blocks()).stream()
                .map(SlideDeck::words)
                .filter(it -> !it.isBlank())
                .findFirst()
                .orElse(slide.section());
    }

    private static String words(Block block) {
        return TextSpan.textOf(
                        switch (block) {
                            case Block.Paragraph it -> it.text();
                            case Block.Caption it -> it.text();
                            case Block.Diagram it -> it.caption();
                            case Block.Box it -> it.title();
                            default -> List.of();
                        })
                .replace('\n', ' ');
    }

    /** The first step that shows the lesson's block with this index, or what comes after it. */
    int stepAt(int block) {
        return find(slide -> slide.last() >= block);
    }

    int stepOf(String cell) {
        return find(slide -> slide.cell().filter(it -> it.id().equals(cell)).isPresent());
    }

    private int find(Predicate<Slide> wanted) {
        return IntStream.range(0, slides.size())
                .filter(step -> wanted.test(slides.get(step)))
                .findFirst()
                .orElse(slides.size() - 1);
    }
}
