package backtrack.kernel.protocol;

import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;

/**
 * The cells from which the answer to a lesson's task is put together.
 *
 * @param attempt the task's cell, as the learner has it
 * @param model the same cell with the model answer in it
 * @param lessons the cells above, as the lesson has them
 * @param learners the cells above that the learner has added or changed
 */
public record TaskCells(
        CellText attempt, String model, List<CellText> lessons, List<CellText> learners)
        implements Serializable {
    /**
     * The {@link CellProblem#file} of a problem in the task's checks. Its one call has the line.
     */
    public static final String CHECKS = "the checks";

    public TaskCells {
        lessons = List.copyOf(lessons);
        learners = List.copyOf(learners);
    }

    public Stream<CellText> all() {
        return Stream.of(learners, lessons, List.of(attempt)).flatMap(List::stream);
    }

    /** Such as "cell 3". A line's number may not fit the learner's own version, so it says that. */
    public String nameOf(String id) {
        List<String> names = all().filter(it -> it.id().equals(id)).map(CellText::name).toList();
        return names.isEmpty()
                ? id
                : names.getFirst()
                        + (names.size() > 1
                                ? " (checks use the lesson's version of its methods)"
                                : "");
    }
}
