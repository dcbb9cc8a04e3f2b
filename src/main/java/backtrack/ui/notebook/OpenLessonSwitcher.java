package backtrack.ui.notebook;

import backtrack.lesson.Lesson;
import backtrack.lesson.LessonException;
import backtrack.lesson.TextFileReader;
import backtrack.notebook.OwnNotebook;
import backtrack.ui.theme.CommonControls;
import backtrack.workspace.LessonEdits;
import backtrack.workspace.Workspace;

import javafx.application.Platform;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;

import org.jspecify.annotations.Nullable;

import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;

/** Holds the one open lesson, keeps its page up to date, and swaps it for another. */
final class OpenLessonSwitcher extends BorderPane {
    /**
     * What it asks of the window, always on the window's thread.
     *
     * @param name told to name a lesson as the one on show
     * @param refreshing told that the cells have changed, before the page shows it
     * @param closing told before a lesson is closed
     */
    record Intents(
            OpenLesson.PageDrawer draw,
            Function<OwnNotebook, NotebookPage> drawOwn,
            Consumer<Lesson> name,
            Runnable reloading,
            Consumer<OpenDocument> refreshing,
            Runnable closing) {}

    private final ShownCourse shownCourse;
    private final Workspace workspace;
    private final Intents intents;
    private final Label breakage = CommonControls.paragraph("", "notice", "breakage");
    private final AtomicBoolean refreshDue = new AtomicBoolean();
    private @Nullable OpenDocument open;

    OpenLessonSwitcher(ShownCourse shownCourse, Workspace workspace, Intents intents) {
        this.shownCourse = shownCourse;
        this.workspace = workspace;
        this.intents = intents;
        breakage.setMaxWidth(Double.MAX_VALUE);
        setTop(breakage);
    }

    Optional<OpenDocument> open() {
        return Optional.ofNullable(open);
    }

    void withPage(Consumer<CellPage> action) {
        open().map(OpenDocument::page).ifPresent(action);
    }

    boolean holds(Lesson lesson) {
        return switch (open) {
            case null -> false;
            case OpenNotebook own -> own.isIn(lesson.file());
            case OpenLesson shown ->
                    !OwnNotebook.isOne(lesson.file())
                            && shownCourse.key(shown.lesson()).equals(shownCourse.key(lesson));
        };
    }

    /**
     * Opens a lesson in place of the last.
     *
     * @throws UncheckedIOException if it cannot be opened, and then the last one stays
     */
    void take(Lesson lesson) throws LessonException {
        OpenDocument next =
                OwnNotebook.isOne(lesson.file()) ? openNotebook(lesson) : openLesson(lesson);
        close();
        open = next;
        lay(next);
        next.page().focusPage();
    }

    private OpenNotebook openNotebook(Lesson lesson) throws LessonException {
        boolean empty = TextFileReader.tryRead(lesson.file()).filter(String::isBlank).isPresent();
        // Cells that were added to an empty file used to be kept in the workspace.
        LessonEdits earlier = empty ? workspace.load(shownCourse.key(lesson)) : LessonEdits.NONE;
        OpenNotebook opened =
                new OpenNotebook(
                        workspace.notebook(lesson.file()),
                        earlier.scratch(),
                        new OpenNotebook.Intents(this::refreshSoon, intents.drawOwn(), this::name));
        if (!earlier.scratch().isEmpty() && workspace.unsaved().isEmpty()) {
            workspace.save(shownCourse.key(lesson), LessonEdits.NONE);
        }
        return opened;
    }

    private OpenLesson openLesson(Lesson lesson) {
        return new OpenLesson(
                lesson,
                workspace,
                shownCourse.key(lesson),
                new OpenLesson.Intents(
                        this::refreshSoon,
                        intents.draw(),
                        intents.reloading(),
                        () -> open().ifPresent(this::lay),
                        this::showBreakage));
    }

    private void lay(OpenDocument shown) {
        boolean focused = CommonControls.hasKeyboard(this);
        setCenter(shown.page());
        CommonControls.showIf(false, breakage);
        if (focused) {
            shown.page().resume();
        }
        name();
        refresh();
    }

    private void showBreakage(String why) {
        breakage.setText(why + "\nThe last version that could be read stays below.");
        CommonControls.showIf(true, breakage);
        name();
    }

    /** Has the open lesson named, in place of any word that another is on its way. */
    void name() {
        open().map(OpenDocument::lesson).ifPresent(intents.name());
    }

    /** Any number of changes, from any thread, make one refresh. */
    void refreshSoon() {
        if (refreshDue.compareAndSet(false, true)) {
            Platform.runLater(this::refresh);
        }
    }

    private void refresh() {
        refreshDue.set(false);
        open().ifPresent(intents.refreshing());
        withPage(CellPage::refresh);
    }

    void close() {
        intents.closing().run();
        open().ifPresent(OpenDocument::close);
        open = null;
    }
}
