package backtrack.exercise;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** An exercise's hints, each giving away more than the last. */
public final class ExerciseHints {
    /** Words, with code in backticks, or else lines of code. */
    public record Hint(String title, String text, boolean isCode) {}

    private ExerciseHints() {}

    /** A nudge, the idea, and the answer's lines shuffled. */
    public static List<Hint> of(Exercise exercise) {
        return List.of(
                new Hint("A nudge", exercise.notes().nudge(), false),
                new Hint("The idea", exercise.notes().idea(), false),
                new Hint("The answer's lines, shuffled", shuffled(exercise), true));
    }

    /** The nudge and the idea, with no line of the model answer in them. */
    public static List<Hint> withoutAnswer(Exercise exercise) {
        ModelAnswer model = new ModelAnswer(exercise);
        return List.of(
                new Hint("A nudge", model.removeFrom(exercise.notes().nudge()), false),
                new Hint("The idea", model.removeFrom(exercise.notes().idea()), false));
    }

    static Hint answer(Exercise exercise) {
        return new Hint("An answer", Exercise.read(exercise.solution()).strip(), true);
    }

    private static String shuffled(Exercise exercise) {
        List<String> lines = new ModelAnswer(exercise).lines();
        List<String> mixed = new ArrayList<>(lines);
        Random random = new Random(exercise.id().hashCode());
        while (mixed.equals(lines) && lines.stream().distinct().count() > 1) {
            Collections.shuffle(mixed, random);
        }
        return String.join("\n", mixed);
    }
}
