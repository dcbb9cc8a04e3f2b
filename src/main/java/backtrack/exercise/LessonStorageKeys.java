package backtrack.exercise;

import backtrack.lesson.Course;
import backtrack.lesson.Lesson;
import backtrack.platform.OutputException;
import backtrack.workspace.LessonEdits;
import backtrack.workspace.Workspace;

import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Names the place in a workspace of the work on each lesson, wherever the lesson's file is. */
public final class LessonStorageKeys {
    private final Workspace workspace;
    private final List<Path> bundled = Course.bundled().files().stream().map(this::plain).toList();
    private final Map<Path, String> keys = new ConcurrentHashMap<>();

    /** What it has to say goes to the workspace's listeners. */
    public LessonStorageKeys(Workspace workspace) {
        this.workspace = workspace;
    }

    private Path plain(Path file) {
        return file.toAbsolutePath().normalize();
    }

    /** For {@link Workspace#load}. The first call for a teacher's lesson reads its course. */
    public String of(Lesson lesson) {
        return keys.computeIfAbsent(
                plain(lesson.file()),
                file ->
                        bundled.contains(file)
                                ? Workspace.key(lesson.id())
                                : teachers(lesson, file));
    }

    /** A teacher may replace one of the kit's lessons after the class has begun it. */
    private void startFromKitsLesson(String kits, String course, String key) {
        Path saved = workspace.folder().resolve("courses", course, "lessons", key + ".json");
        LessonEdits earlier = workspace.load(kits);
        if (!Files.exists(saved)
                && !earlier.equals(LessonEdits.NONE)
                && workspace.load(course + "/" + key).equals(LessonEdits.NONE)) {
            workspace.save(course + "/" + key, earlier);
        }
    }

    private String teachers(Lesson lesson, Path file) {
        Course around = Course.around(file);
        boolean namesake = Collections.frequency(around.ids(), lesson.id()) > 1;
        String key = Workspace.key(namesake ? String.valueOf(file.getFileName()) : lesson.id());
        try {
            String course =
                    new CourseFolder(file.resolveSibling(""), List.of(file))
                            .open(workspace.folder(), workspace::tell, workspace::tell);
            FormatOneMigration.moveLesson(
                    workspace.folder(),
                    lesson,
                    workspace.folder().resolve("courses").resolve(course),
                    key);
            if (around.idsFromKit().contains(lesson.id())) {
                startFromKitsLesson(Workspace.key(lesson.id()), course, key);
            }
            return course + "/" + key;
        } catch (OutputException | UncheckedIOException | ExerciseException e) {
            // The work is read where it is, and moved when the disk allows.
            workspace.tell(String.valueOf(e.getMessage()));
            return Workspace.formatOneKey(lesson.id(), lesson.file());
        }
    }
}
