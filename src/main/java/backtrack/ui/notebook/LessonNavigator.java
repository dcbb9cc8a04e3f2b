package backtrack.ui.notebook;

import backtrack.lesson.Course;
import backtrack.lesson.Lesson;
import backtrack.lesson.LessonException;
import backtrack.lesson.SourceLocation;
import backtrack.notebook.OwnNotebook;
import backtrack.ui.theme.DesktopServices;

import javafx.application.Platform;

import org.jspecify.annotations.Nullable;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Fetches the lesson that a click or a link asks for. Of several that overlap, the last wins. */
final class LessonNavigator {
    private final Course course;
    private final Runnable waiting;
    private final BiConsumer<Lesson, Consumer<ReadingPlace>> show;
    private final Consumer<String> refuse;
    private @Nullable Path wanted;

    /** A lesson is shown with what to do to its place. */
    LessonNavigator(
            Course course,
            Runnable waiting,
            BiConsumer<Lesson, Consumer<ReadingPlace>> show,
            Consumer<String> refuse) {
        this.course = course;
        this.waiting = waiting;
        this.show = show;
        this.refuse = refuse;
    }

    /** Opens a lesson where the learner left it. */
    void open(Path file) {
        open(file, _ -> {});
    }

    /** Reads off the window's thread, since a lesson that is not cached takes seconds. */
    void open(Path file, Consumer<ReadingPlace> then) {
        wanted = file;
        waiting.run();
        Thread.ofPlatform().daemon().start(() -> read(file, then));
    }

    private void read(Path file, Consumer<ReadingPlace> then) {
        try {
            Lesson lesson = OwnNotebook.isOne(file) ? Lesson.unread(file) : course.read(file);
            Platform.runLater(
                    () -> {
                        if (file.equals(wanted)) {
                            show.accept(lesson, then);
                        }
                    });
        } catch (LessonException e) {
            Platform.runLater(() -> refuse.accept(String.valueOf(e.getMessage())));
        }
    }

    void follow(Lesson from, String target) {
        Lesson.Link link = new Lesson.Link(target, new SourceLocation("", 0));
        Consumer<ReadingPlace> then = place -> place.goTo(link.anchor());
        if (link.isWeb()) {
            DesktopServices.browse(target, refuse);
        } else if (link.file().isEmpty()) {
            show.accept(from, then);
        } else {
            Course around = Course.around(from.file());
            // The kit's lessons, and a copy of any, link to the lessons of the course on show.
            boolean ofShown =
                    around.isBundled()
                            || (OwnNotebook.isOne(from.file())
                                    && around.find(link.file()).isEmpty());
            Optional<Path> file = (ofShown ? course : around).follow(link);
            if (file.isPresent()) {
                open(file.get(), then);
            } else {
                refuse.accept(
                        "This link leads to "
                                + target
                                + ", which is not a lesson in the same folder.");
            }
        }
    }
}
