package backtrack.notebook;

import backtrack.lesson.Block;
import backtrack.lesson.Lesson;
import backtrack.lesson.Prediction;
import backtrack.workspace.LessonEdits;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * How much of a lesson is done: its tasks passed and its predictions made. A lesson with neither
 * counts the cells that have run.
 */
public record LessonScore(List<Count> counts) {
    /** Such as 1 of 3, "task", "passed". */
    public record Count(long done, int all, String noun, String verb) {}

    /** A prediction counts whether it was right or wrong, but not if it was skipped. */
    public static LessonScore of(Lesson lesson, LessonEdits edits) {
        List<Block.Cell> tasks =
                lesson.cells().stream().filter(cell -> cell.task().isPresent()).toList();
        long passed = tasks.stream().filter(cell -> edits.results().hasPassed(cell.id())).count();
        Set<String> asked = Prediction.in(lesson.blocks()).keySet();
        long made =
                asked.stream()
                        .filter(id -> !edits.results().guesses().getOrDefault(id, "").isBlank())
                        .count();
        List<Count> counts = new ArrayList<>();
        counts.add(new Count(passed, tasks.size(), "task", "passed"));
        counts.add(new Count(made, asked.size(), "prediction", "made"));
        counts.removeIf(count -> count.all() == 0);
        return new LessonScore(counts.isEmpty() ? List.of(cellsRun(lesson, edits)) : counts);
    }

    private static Count cellsRun(Lesson lesson, LessonEdits edits) {
        long ran =
                edits.ran().isEmpty()
                        ? 0
                        : lesson.cells().stream()
                                .filter(cell -> cell.given() || edits.ran().contains(cell.id()))
                                .count();
        return new Count(ran, lesson.cells().size(), "cell", "run");
    }

    /** From 0 to 1. */
    public double share() {
        int all = counts.stream().mapToInt(Count::all).sum();
        return all == 0 ? 0 : (double) counts.stream().mapToLong(Count::done).sum() / all;
    }

    /** Such as "1 of 3 tasks passed, 2 of 2 predictions made." */
    public String words() {
        return String.join(", ", counts.stream().map(LessonScore::words).toList()) + ".";
    }

    private static String words(Count count) {
        return "%s of %s %s%s %s"
                .formatted(
                        count.done(),
                        count.all(),
                        count.noun(),
                        count.all() == 1 ? "" : "s",
                        count.verb());
    }
}
