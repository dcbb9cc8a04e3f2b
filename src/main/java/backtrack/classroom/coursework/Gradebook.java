package backtrack.classroom.coursework;

import backtrack.exercise.Exercise;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * A class's marks.
 *
 * @param rows those that lack a mark come first
 * @param warnings what kept the kit from marking an exercise for anyone
 */
public record Gradebook(List<Exercise> exercises, List<Row> rows, List<String> warnings) {
    /**
     * One learner, with a mark for each exercise in order.
     *
     * @param changedTotal what the teacher gave in place of the weighted mean
     * @param comment the teacher's, for the learner to read, or ""
     */
    public record Row(
            Submission submission,
            List<ExerciseMark> marks,
            List<String> notes,
            Optional<BigDecimal> changedTotal,
            String comment) {
        public String learner() {
            return submission.owner().name();
        }

        public long passed() {
            return marks.stream().filter(ExerciseMark::isFull).count();
        }

        /** The exercises that got no mark. */
        public List<Exercise> ungraded() {
            return marks.stream()
                    .filter(it -> it.score().isEmpty())
                    .map(ExerciseMark::exercise)
                    .toList();
        }

        /** From 0 to 1, and not rounded. */
        public Optional<BigDecimal> total() {
            return changedTotal.or(this::weighted);
        }

        /** Empty unless every exercise that counts has a mark. If none counts, all do alike. */
        Optional<BigDecimal> weighted() {
            boolean alike =
                    marks.stream().allMatch(it -> it.exercise().notes().weight().signum() == 0);
            BigDecimal sum = BigDecimal.ZERO;
            BigDecimal weights = BigDecimal.ZERO;
            for (ExerciseMark mark : marks) {
                BigDecimal weight = alike ? BigDecimal.ONE : mark.exercise().notes().weight();
                if (mark.score().isEmpty() && weight.signum() > 0) {
                    return Optional.empty();
                }
                sum = sum.add(weight.multiply(mark.score().orElse(BigDecimal.ZERO)));
                weights = weights.add(weight);
            }
            return marks.isEmpty()
                    ? Optional.empty()
                    : Optional.of(sum.divide(weights, MathContext.DECIMAL64));
        }
    }

    public Gradebook {
        rows = rows.stream().sorted(Comparator.comparing(it -> it.ungraded().isEmpty())).toList();
    }

    /** A score as it is shown. */
    public static BigDecimal rounded(BigDecimal score) {
        return score.setScale(4, RoundingMode.HALF_UP).stripTrailingZeros();
    }
}
