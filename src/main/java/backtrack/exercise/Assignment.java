package backtrack.exercise;

import static java.nio.charset.StandardCharsets.UTF_8;

import backtrack.lesson.TextDigest;
import backtrack.lesson.TextFileReader;
import backtrack.platform.JsonObject;
import backtrack.platform.OutputFile;
import backtrack.platform.SafeLineText;
import backtrack.workspace.WorkFile;

import com.fasterxml.jackson.jr.ob.JSON;

import org.jspecify.annotations.Nullable;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What was set. It lies at the top of each learner's folder, of the class's, and of a posted file.
 *
 * @param id the same for the whole class, wherever a folder or a zip goes
 * @param learner whose it is, or "" for the class's, and for a posted one until its learner signs
 *     it
 * @param learnerId their ID on the roster, or ""
 * @param course the folder under {@code courses/} of a teacher's own course. It is "" for the kit's
 *     course, and in format 1, which did not say.
 * @param exercises their ids
 * @param answers whether the learner may see the model answers
 * @param puzzles the IDs of a learner's own
 * @param teacher a digest by which the account that set it knows that it is no learner, or ""
 * @param title of one that was posted as one file for the whole class, and otherwise ""
 */
public record Assignment(
        String id,
        String learner,
        String learnerId,
        String course,
        List<String> exercises,
        boolean answers,
        long seed,
        List<String> puzzles,
        String teacher,
        String title) {
    public static final String FILE = "assignment.json";
    private static final String EARLIER = "assignments/";

    /** With only what format 1 holds. The id follows from what the whole class has in common. */
    public Assignment(String learner, List<String> exercises, long seed, List<String> puzzles) {
        this(idOf(seed, exercises), learner, "", "", exercises, false, seed, puzzles, "", "");
    }

    /** One for the whole class. Posted again with the same exercises, it has the same id. */
    public static Assignment posted(
            String title, String course, List<String> exercises, boolean answers) {
        // No folder's seed is likely to be this one, so the ids of the two kinds differ.
        String id = idOf(Long.MIN_VALUE, exercises.stream().sorted().toList());
        return new Assignment(id, "", "", course, exercises, answers, 0, List.of(), "", title);
    }

    public boolean isPosted() {
        return !title.isEmpty();
    }

    public static String idOf(long seed, List<String> exercises) {
        return TextDigest.of(seed + " " + String.join(" ", exercises)).substring(0, 12);
    }

    /** Empty if the folder has none that can be read. */
    public static Optional<Assignment> in(Path folder) {
        return read(folder.resolve(FILE));
    }

    /** The current one, and then those that were unpacked in the workspace before it. */
    public static List<Assignment> allIn(Path workspace) {
        return Stream.concat(
                        Stream.of(workspace.resolve(FILE)),
                        ExerciseCatalogue.list(workspace.resolve(EARLIER)).stream())
                .flatMap(file -> read(file).stream())
                .toList();
    }

    /** The same for the files of a workspace, such as a zip's. */
    public static List<Assignment> among(List<WorkFile> work) {
        return Stream.concat(
                        work.stream().filter(it -> it.path().equals(FILE)),
                        work.stream().filter(it -> it.path().startsWith(EARLIER)))
                .flatMap(file -> parse(file.text()).stream())
                .toList();
    }

    /** Where in a workspace it is kept once another is the current one. */
    String earlierPath() {
        return EARLIER + id + ".json";
    }

    Assignment withCourse(String folder) {
        return new Assignment(
                id, learner, learnerId, folder, exercises, answers, seed, puzzles, teacher, title);
    }

    public Assignment withLearner(String name) {
        String plain = SafeLineText.of(name.substring(0, Math.min(name.length(), 200)));

        return new Assignment(
                id, plain, learnerId, course, exercises, answers, seed, puzzles, teacher, title);
    }

    /** The files of a workspace that hold it. */
    List<WorkFile> filesIn(Path workspace) {
        return Stream.of(FILE, earlierPath())
                .filter(path -> read(workspace.resolve(path)).filter(this::isSameAs).isPresent())
                .map(path -> WorkFile.read(workspace, path))
                .toList();
    }

    /** Whether the two were set as one, whoever's they are. */
    public boolean isSameAs(Assignment other) {
        return id.equals(other.id);
    }

    private static Optional<Assignment> read(Path file) {
        return TextFileReader.tryRead(file).flatMap(Assignment::parse);
    }

    public static Optional<Assignment> parse(String text) {
        try {
            if (JSON.std.anyFrom(text) instanceof Map<?, ?> fields
                    && fields.get("learner") instanceof String learner
                    && fields.get("exercises") instanceof List<?> exercises
                    && fields.get("seed") instanceof Number seed
                    && fields.get("puzzles") instanceof List<?> puzzles
                    && learner.length() < 1_000) {
                String id = fileName(fields.get("id"));
                return Optional.of(
                        new Assignment(
                                id.isEmpty() ? idOf(seed.longValue(), texts(exercises)) : id,
                                SafeLineText.of(learner),
                                text(fields.get("learnerId")),
                                fileName(fields.get("course")),
                                texts(exercises),
                                Boolean.TRUE.equals(fields.get("answers")),
                                seed.longValue(),
                                texts(puzzles),
                                text(fields.get("teacher")),
                                text(fields.get("title"))));
            }
        } catch (IOException _) {
            // Then it is a plain workspace.
        }
        return Optional.empty();
    }

    private static String text(@Nullable Object value) {
        return value instanceof String text && text.length() < 1_000 ? SafeLineText.of(text) : "";
    }

    private static String fileName(@Nullable Object value) {
        return text(value).matches("[a-z0-9-]{1,100}") ? text(value) : "";
    }

    private static List<String> texts(List<?> values) {
        return values.stream().limit(1_000).map(it -> SafeLineText.of(String.valueOf(it))).toList();
    }

    /** Those of its exercises that a course has. */
    public List<Exercise> within(ExerciseCatalogue catalogue) {
        return exercises.stream().flatMap(it -> catalogue.find(it).stream()).distinct().toList();
    }

    /** Whether it is the same one, and someone else's. An unsigned one can be anyone's. */
    public boolean isAnotherLearners(Assignment other) {
        boolean unsigned = isPosted() && (learner.isEmpty() || other.learner.isEmpty());
        return isSameAs(other) && !unsigned && !hasLearnerOf(other);
    }

    /** An ID decides, since a name gains a number when a namesake joins the class. */
    public boolean hasLearnerOf(Assignment other) {
        return (learnerId.isEmpty() || other.learnerId.isEmpty())
                ? (learner.equals(other.learner) || name().equals(other.name()))
                : learnerId.equals(other.learnerId);
    }

    private String name() {
        return learner.replace(" (" + learnerId + ")", "");
    }

    /** What {@link #teacher} is for an assignment that this user's account sets. */
    public static String accountDigest(String id) {
        String account = System.getProperty("user.name") + " " + System.getProperty("user.home");
        return TextDigest.of(id + " " + account).substring(0, 8);
    }

    public byte[] bytes() {
        JsonObject fields =
                new JsonObject()
                        .with("format", 2)
                        .with("id", id)
                        .with("learner", learner)
                        .with("learnerId", learnerId)
                        .with("course", course)
                        .with("exercises", exercises)
                        .with("answers", answers)
                        .with("seed", seed)
                        .with("puzzles", puzzles)
                        .with("teacher", teacher);
        try {
            String json =
                    JSON.std
                            .with(JSON.Feature.PRETTY_PRINT_OUTPUT)
                            .asString(isPosted() ? fields.with("title", title) : fields);
            return (json + "\n").getBytes(UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public void writeTo(Path folder) {
        OutputFile.replace(folder.resolve(FILE), bytes());
    }
}
