package backtrack.workspace;

import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What a learner has done to one lesson.
 *
 * @param sources the text of each edited cell, by the cell's id
 * @param ran the ids of the cells that have run as intended
 */
public record LessonEdits(
        Map<String, String> sources,
        List<Scratch> scratch,
        Set<String> ran,
        LessonResults results) {
    public static final LessonEdits NONE = new LessonEdits(Map.of(), List.of(), Set.of());

    /**
     * A cell of the learner's own.
     *
     * @param after the id of the cell that it follows, or empty for the top
     */
    public record Scratch(String id, String after, String source) {}

    public LessonEdits {
        sources = Map.copyOf(sources);
        scratch = List.copyOf(scratch);
        ran = Set.copyOf(ran);
    }

    /** With no task passed and no prediction made. */
    public LessonEdits(Map<String, String> sources, List<Scratch> scratch, Set<String> ran) {
        this(sources, scratch, ran, LessonResults.NONE);
    }

    public LessonEdits with(LessonResults others) {
        return new LessonEdits(sources, scratch, ran, others);
    }
}
