package backtrack.ui.present;

import backtrack.lesson.Block;
import backtrack.lesson.Lesson;
import backtrack.lesson.Prediction;
import backtrack.workspace.LessonEdits;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * A lesson cut into steps. There is always at least one, for its title.
 *
 * @param plan the teacher's notes that end the lesson, which are about all of it
 * @param predictions by their cells' ids, without any teacher's notes
 */
record SlideDeck(List<Slide> slides, List<Block> plan, Map<String, Prediction> predictions) {
    /** The teacher's own cells become steps too, each after the cell that it follows. */
    static SlideDeck of(Lesson lesson, List<LessonEdits.Scratch> own) {
        List<Block> blocks = lesson.blocks();
        int end = blocks.size();
        while (end > 0 && BlockFilter.NOTES.catches().test(blocks.get(end - 1))) {
            end--;
        }
        Map<String, Prediction> predictions = Prediction.in(BlockFilter.NOTES.rest(blocks));
        return new SlideDeck(
                new SlideBuilder(lesson.title(), predictions, own).cut(blocks.subList(0, end)),
                blocks.subList(end, blocks.size()).stream()
                        .flatMap(box -> box.children().stream())
                        .toList(),
                predictions);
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
