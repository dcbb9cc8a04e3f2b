package backtrack.classroom.coursework;

import backtrack.exercise.Exercise;

import java.util.List;
import java.util.stream.Stream;

/**
 * A class's marks.
 *
 * @param warnings why some marks may be unfair
 */
public record Gradebook(List<Exercise> exercises, List<Row> rows, List<String> warnings) {
    /** One learner, with a mark for each exercise in order. */
    public record Row(Submission submission, List<Mark> marks, List<String> notes) {
        public String learner() {
            return submission.learner();
        }

        public long passed() {
            return marks.stream().filter(it -> it.percent() == 100).count();
        }

        double mean() {
            return marks.stream().mapToInt(Mark::percent).average().orElse(0) / 100;
        }
    }

    /** The column {@code learner}, and one for each exercise. */
    public String csv() {
        List<String> heading = line("learner", exercises.stream().map(Exercise::id));
        Stream<List<String>> lines =
                rows.stream()
                        .map(
                                row ->
                                        line(
                                                row.learner(),
                                                row.marks().stream()
                                                        .map(it -> it.score().toPlainString())));
        return Output.csv(Stream.concat(Stream.of(heading), lines).toList());
    }

    private static List<String> line(String first, Stream<String> rest) {
        return Stream.concat(Stream.of(first), rest).toList();
    }
}
