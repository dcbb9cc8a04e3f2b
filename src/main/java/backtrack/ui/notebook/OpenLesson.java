package backtrack.ui.notebook;

import backtrack.exercise.LessonTasks;
import backtrack.lesson.LearnerView;
import backtrack.lesson.Lesson;
import backtrack.lesson.Medium;
import backtrack.notebook.LessonFileWatcher;
import backtrack.notebook.Notebook;
import backtrack.workspace.Bookmark;
import backtrack.workspace.LessonEdits;
import backtrack.workspace.Workspace;

import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.util.Duration;

import java.util.function.Consumer;

/** The lesson on show. It saves the learner's work and place, and follows its author's saves. */
final class OpenLesson implements OpenDocument {
    /**
     * What it asks of the window. All but the first are called on the window's thread.
     *
     * @param reloaded told that there is a new page
     */
    record Intents(
            Runnable changed,
            PageDrawer draw,
            Runnable reloading,
            Runnable reloaded,
            Consumer<String> broken) {}

    /** Makes the page for a version of the lesson. */
    interface PageDrawer {
        LessonPage draw(Lesson lesson, Notebook notebook, LessonTasks tasks);
    }

    private final Workspace workspace;
    private final String key;
    private final Intents intents;
    private final Notebook notebook;
    private final LessonTasks tasks;
    private final LessonFileWatcher watch;
    private final PauseTransition resting = new PauseTransition(Duration.seconds(1));

    /**
     * The checker starts once the learner is at work, so that it takes no core from the first cell.
     */
    private final PauseTransition atWork = new PauseTransition(Duration.seconds(1));

    private Lesson lesson;
    private LessonPage page;
    private volatile LessonEdits edits;
    private Bookmark saved;
    private boolean closed;

    OpenLesson(Lesson lesson, Workspace workspace, String key, Intents intents) {
        this.lesson = lesson;
        this.workspace = workspace;
        this.key = key;
        this.intents = intents;
        edits = workspace.load(key);
        notebook = new Notebook(view().cells(), edits, Notebook.Options.WINDOW, new Saver());
        tasks = new LessonTasks(notebook).of(lesson);
        page = draw();
        saved = workspace.bookmark(key);
        page.place().goTo(saved);
        resting.setOnFinished(_ -> savePlace());
        atWork.setOnFinished(_ -> tasks.warmUp());
        watch = new LessonFileWatcher(lesson, new Reloader());
    }

    @Override
    public Lesson lesson() {
        return lesson;
    }

    @Override
    public Notebook notebook() {
        return notebook;
    }

    @Override
    public LessonPage page() {
        return page;
    }

    @Override
    public LessonEdits edits() {
        return edits;
    }

    private Lesson view() {
        return LearnerView.withNotes(lesson, Medium.WINDOW);
    }

    private LessonPage draw() {
        LessonPage drawn = intents.draw().draw(view(), notebook, tasks);
        drawn.place().scroller().onMove(resting::playFromStart);
        return drawn;
    }

    @Override
    public void redraw() {
        reload(lesson);
    }

    private void reload(Lesson revised) {
        LessonPage old = page;
        lesson = revised;
        notebook.reload(view().cells());
        page = draw();
        page.carryOnFrom(old);
        intents.reloaded().run();
    }

    private void savePlace() {
        if (!closed && page.place().scroller().room() > 0) {
            Bookmark now = page.place().mark();
            if (!now.equals(saved)) {
                saved = now;
                workspace.save(key, now);
            }
        }
    }

    @Override
    public void close() {
        resting.stop();
        savePlace();
        closed = true;
        watch.close();
        tasks.close();
        notebook.close();
    }

    private final class Saver implements Notebook.Listener {
        @Override
        public void changed() {
            intents.changed().run();
        }

        @Override
        public void edited(LessonEdits latest) {
            edits = latest;
            workspace.save(key, latest);
            Platform.runLater(atWork::play);
        }
    }

    private final class Reloader implements LessonFileWatcher.Listener {
        @Override
        public void reading() {
            whileOpen(intents.reloading());
        }

        @Override
        public void read(Lesson revised) {
            whileOpen(() -> reload(revised));
        }

        @Override
        public void broken(String why) {
            whileOpen(() -> intents.broken().accept(why));
        }

        private void whileOpen(Runnable action) {
            Platform.runLater(
                    () -> {
                        if (!closed) {
                            action.run();
                        }
                    });
        }
    }
}
