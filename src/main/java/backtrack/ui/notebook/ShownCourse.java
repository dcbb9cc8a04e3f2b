package backtrack.ui.notebook;

import backtrack.exercise.LessonStorageKeys;
import backtrack.lesson.Course;
import backtrack.lesson.Lesson;
import backtrack.workspace.Workspace;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The course on show, and where each lesson's edits are kept. */
record ShownCourse(Course course, List<Course.Entry> entries, LessonStorageKeys keys) {
    ShownCourse(Course course, Workspace workspace) {
        this(course, course.entries(), new LessonStorageKeys(workspace));
    }

    String key(Lesson lesson) {
        return keys.of(lesson);
    }

    boolean holds(Lesson lesson) {
        return indexOf(lesson) >= 0;
    }

    Optional<Course.Entry> after(Lesson lesson) {
        int next = indexOf(lesson) + 1;
        return next > 0 && next < entries.size()
                ? Optional.of(entries.get(next))
                : Optional.empty();
    }

    private int indexOf(Lesson lesson) {
        Path wanted = lesson.file().toAbsolutePath().normalize();
        return IntStream.range(0, entries.size())
                .filter(at -> entries.get(at).file().toAbsolutePath().normalize().equals(wanted))
                .findFirst()
                .orElse(-1);
    }
}
