package backtrack.classroom.coursework;

import backtrack.exercise.Exercise;
import backtrack.platform.OutputKind;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Function;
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
        List<Map.Entry<String, Function<Row, String>>> columns = new ArrayList<>();
        columns.add(Map.entry("learner", Row::learner));
        for (Exercise exercise : exercises) {
            int at = exercises.indexOf(exercise);
            columns.add(
                    Map.entry(
                            exercise.id(),
                            row ->
                                    row.marks
                                            .get(at)
                                            .score()
                                            .map(BigDecimal::toPlainString)
                                            .orElse("")));
        }
        if (rows.stream().anyMatch(it -> !it.submission.owner().id().isEmpty())) {
            columns.add(Map.entry("id", row -> row.submission.owner().id()));
        }
        if (rows.stream().anyMatch(it -> it.submission.isLate())) {
            columns.add(Map.entry("late", row -> row.submission.isLate() ? "late" : ""));
        }
        List<List<String>> lines = new ArrayList<>();
        lines.add(columns.stream().map(Map.Entry::getKey).toList());
        rows.forEach(
                row -> lines.add(columns.stream().map(it -> it.getValue().apply(row)).toList()));
        return CsvWriter.of(lines);
    }
}
