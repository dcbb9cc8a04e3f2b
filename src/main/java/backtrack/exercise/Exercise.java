package backtrack.exercise;

import backtrack.lesson.LessonException;
import backtrack.lesson.TextFileReader;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * One exercise, as its author wrote it: four files under a course's folder.
 *
 * @param root the folder that has its files
 * @param course the folder of the course that sets it. That differs for one of the kit's in a
 *     teacher's course.
 * @param lesson the id of its lesson
 * @param name the class that the learner writes
 */
public record Exercise(Path root, Path course, String lesson, String name, ExerciseNotesFile notes)
        implements CheckSubject {
    /**
     * The endings of a starter and a model answer in an assigned folder. They are not Java files
     * there, so nobody edits or grades one in place of the answer.
     */
    public static final String STARTER = ".starter";

    public static final String ANSWER = ".answer";

    /** What a learner is told of an exercise that {@link #hasHiddenTests}. */
    public static final String HIDDEN_TESTS_NOTE =
            "Your teacher also marks this with hidden tests, so make it work for any input that"
                    + " the task allows.";

    public Exercise(Path root, String lesson, String name, ExerciseNotesFile notes) {
        this(root, root, lesson, name, notes);
    }

    /** Whether it is one of the kit's, which came into a teacher's course with its lesson. */
    public boolean isBorrowed() {
        return !root.equals(course);
    }

    /** {@code FreeColumns} is {@code free-columns}. */
    @Override
    public String id() {
        return name.replaceAll("(?<=[a-z\\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "-")
                .toLowerCase(Locale.ROOT);
    }

    public Path starter() {
        Path carried = file("exercises", STARTER);
        return Files.exists(carried) ? carried : file("exercises", ".java");
    }

    /** It is missing where the course came without its model answers. */
    public Path solution() {
        Path carried = file("exercises", ANSWER);
        return Files.exists(carried) ? carried : file("solutions", ".java");
    }

    public Path tests() {
        return file("checks", "Test.java");
    }

    /** The tests that stay with the teacher. Most exercises have no such file. */
    public Path hiddenTests() {
        return file("checks", "HiddenTest.java");
    }

    /** Whether it is graded with more tests than {@link #tests}, even if they are not here. */
    public boolean hasHiddenTests() {
        return notes.hidden() || HiddenTests.of(this).isPresent();
    }

    private Path file(String folder, String ending) {
        return root.resolve(folder).resolve(lesson).resolve(name + ending);
    }

    /** The {@code //} comment at the top of the starter, without its slashes. */
    public String task() {
        return read(starter())
                .stripLeading()
                .lines()
                .takeWhile(line -> line.startsWith("//"))
                .map(line -> line.replaceFirst("^// ?", ""))
                .collect(Collectors.joining("\n"));
    }

    /** The first line of the task. */
    public String title() {
        return task().lines().findFirst().orElse("");
    }

    /** One of its files, or an {@link ExerciseException} that says why it cannot be read. */
    public static String read(Path file) {
        try {
            return TextFileReader.read(file);
        } catch (LessonException e) {
            throw new ExerciseException(String.valueOf(e.getMessage()));
        }
    }
}
