package backtrack.classroom.coursework;

import backtrack.exercise.Exercise;
import backtrack.platform.OutputKind;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A class's marks.
 *
 * @param rows those that lack a mark come first
 * @param warnings what kept the kit from marking an exercise for anyone
 */
public record Gradebook(List<Exercise> exercises, List<Row> rows, List<String> warnings) {
    /** One learner, with a mark for each exercise in order. */
    public record Row(Submission submission, List<ExerciseMark> marks, List<String> notes) {
        public String learner() {
            return submission.owner().name();
        }

        public long passed() {
            return marks.stream().filter(ExerciseMark::isFull).count();
        }

        /** The exercises that got no mark. */
        public List<Exercise> ungraded() {
            return marks.stream()
                    .filter(it -> it.percent().isEmpty())
                    .map(ExerciseMark::exercise)
                    .toList();
        }

        /** Empty unless every exercise has a mark. */
        OptionalDouble mean() {
            return ungraded().isEmpty()
                    ? ExerciseMark.mean(marks.stream())
                    : OptionalDouble.empty();
        }
    }

    public Gradebook {
        rows = rows.stream().sorted(Comparator.comparing(it -> it.ungraded().isEmpty())).toList();
    }

    /** The kit's scores are told from a teacher's own by having only the kit's headings. */
    public static OutputKind csvKind(List<Exercise> course) {
        String ids =
                course.stream().map(it -> Pattern.quote(it.id())).collect(Collectors.joining("|"));
        return OutputKind.of("a table of scores", "\\Alearner(,(" + ids + "))+(,id)?(,late)?\r?\n");
    }

    /**
     * The column {@code learner}, one for each exercise, and those that anyone needs of the rest.
     */
    public String csv() {
        boolean ids = rows.stream().anyMatch(it -> !it.submission.owner().id().isEmpty());
        boolean late = rows.stream().anyMatch(it -> it.submission.isLate());
        List<String> headings = new ArrayList<>(List.of("learner"));
        exercises.forEach(it -> headings.add(it.id()));
        headings.addAll(ids ? List.of("id") : List.of());
        headings.addAll(late ? List.of("late") : List.of());
        List<List<String>> lines = new ArrayList<>(List.of(headings));
        for (Row row : rows) {
            List<String> cells = new ArrayList<>(List.of(row.learner()));
            row.marks.forEach(
                    it -> cells.add(it.score().map(BigDecimal::toPlainString).orElse("")));
            cells.addAll(ids ? List.of(row.submission.owner().id()) : List.of());
            cells.addAll(late ? List.of(row.submission.isLate() ? "late" : "") : List.of());
            lines.add(cells);
        }
        return CsvWriter.of(lines);
    }
}
