package backtrack.ui.notebook;

import backtrack.lesson.Course;
import backtrack.lesson.Lesson;
import backtrack.lesson.LessonException;
import backtrack.notebook.LessonScore;
import backtrack.workspace.LessonEdits;
import backtrack.workspace.Workspace;

import javafx.application.Platform;

import java.util.function.Predicate;

/** Fills each lesson's ring in the sidebar. */
record LessonProgress(ShownCourse shownCourse, Workspace workspace, LessonSidebar sidebar) {

    void show(Lesson lesson, LessonEdits edits) {
        sidebar.showProgress(lesson.file(), LessonScore.of(lesson, edits));
    }

    /**
     * Reads the lessons in the background, and passes over the open one. Loading tells the
     * workspace what this window has seen of a lesson. Doing so again would make a second window's
     * newer edits look like edits that this window had taken back.
     */
    void showSaved(Predicate<Lesson> isOpen) {
        Thread.ofVirtual().start(() -> shownCourse.entries().forEach(entry -> read(entry, isOpen)));
    }

    private void read(Course.Entry entry, Predicate<Lesson> isOpen) {
        try {
            Lesson lesson = shownCourse.course().read(entry.file());
            String key = shownCourse.key(lesson);
            Platform.runLater(
                    () -> {
                        if (!isOpen.test(lesson)) {
                            show(lesson, workspace.load(key));
                        }
                    });
        } catch (LessonException _) {
            // Opening it will say what is wrong.
        }
    }
}
