package backtrack.classroom.coursework;

import static java.nio.charset.StandardCharsets.UTF_8;

import backtrack.exercise.Catalogue;
import backtrack.exercise.Exercise;
import backtrack.lesson.LessonException;
import backtrack.lesson.TextFile;

import com.fasterxml.jackson.jr.ob.JSON;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What was set. It lies at the top of each learner's folder, and of the class's.
 *
 * @param learner whose it is, or "" for the class's
 * @param exercises their ids
 * @param puzzles the IDs of a learner's own
 */
public record Assignment(String learner, List<String> exercises, long seed, List<String> puzzles) {
    static final String FILE = "assignment.json";

    /** Empty if the folder has none that can be read. */
    public static Optional<Assignment> in(Path folder) {
        try {
            return parse(TextFile.read(folder.resolve(FILE)));
        } catch (LessonException _) {
            return Optional.empty();
        }
    }

    static Optional<Assignment> parse(String text) {
        try {
            if (JSON.std.anyFrom(text) instanceof Map<?, ?> fields
                    && fields.get("learner") instanceof String learner
                    && fields.get("exercises") instanceof List<?> exercises
                    && fields.get("seed") instanceof Number seed
                    && fields.get("puzzles") instanceof List<?> puzzles
                    && learner.length() < 1_000) {
                return Optional.of(
                        new Assignment(
                                Names.tidy(learner),
                                texts(exercises),
                                seed.longValue(),
                                texts(puzzles)));
            }
        } catch (IOException _) {
            // Then it is a plain workspace.
        }
        return Optional.empty();
    }

    private static List<String> texts(List<?> values) {
        return values.stream().limit(1_000).map(String::valueOf).toList();
    }

    /** Those of its exercises that a course has. */
    public List<Exercise> within(Catalogue catalogue) {
        return exercises.stream().flatMap(id -> catalogue.find(id).stream()).distinct().toList();
    }

    void writeTo(Path folder) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("format", 1);
        fields.put("learner", learner);
        fields.put("exercises", exercises);
        fields.put("seed", seed);
        fields.put("puzzles", puzzles);
        try {
            String json = JSON.std.with(JSON.Feature.PRETTY_PRINT_OUTPUT).asString(fields);
            Output.bytes(folder.resolve(FILE), (json + "\n").getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
