package backtrack.ui.notebook;

import backtrack.lesson.Lesson;
import backtrack.notebook.Notebook;
import backtrack.ui.theme.CommonControls;
import backtrack.workspace.Workspace;

import javafx.application.Platform;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;

import org.jspecify.annotations.Nullable;

import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiFunction;
import java.util.function.Consumer;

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
            BiFunction<Lesson, Notebook, LessonPage> draw,
            Consumer<Lesson> name,
            Runnable reloading,
            Consumer<OpenLesson> refreshing,
            Runnable closing) {}

    private final ShownCourse shownCourse;
    private final Workspace workspace;
    private final Intents intents;
    private final Label breakage = CommonControls.paragraph("", "notice", "breakage");
    private final AtomicBoolean refreshDue = new AtomicBoolean();
    private @Nullable OpenLesson open;

    OpenLessonSwitcher(ShownCourse shownCourse, Workspace workspace, Intents intents) {
        this.shownCourse = shownCourse;
        this.workspace = workspace;
        this.intents = intents;
        breakage.setMaxWidth(Double.MAX_VALUE);
        setTop(breakage);
    }

    Optional<OpenLesson> open() {
        return Optional.ofNullable(open);
    }

    void withPage(Consumer<LessonPage> action) {
        open().map(OpenLesson::page).ifPresent(action);
    }

    boolean holds(Lesson lesson) {
        return open != null && shownCourse.key(open.lesson()).equals(shownCourse.key(lesson));
    }

    /**
     * Opens a lesson in place of the last.
     *
     * @throws UncheckedIOException if it cannot be opened, and then the last one stays
     */
    void take(Lesson lesson) {
        OpenLesson next =
                new OpenLesson(
                        lesson,
                        workspace,
                        shownCourse.key(lesson),
                        new OpenLesson.Intents(
                                this::refreshSoon,
                                intents.draw(),
                                intents.reloading(),
                                () -> open().ifPresent(this::lay),
                                this::showBreakage));
        close();
        open = next;
        lay(next);
        next.page().focusPage();
    }

    private void lay(OpenLesson shown) {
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
        open().map(OpenLesson::lesson).ifPresent(intents.name());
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
        withPage(LessonPage::refresh);
    }

    void close() {
        intents.closing().run();
        open().ifPresent(OpenLesson::close);
        open = null;
    }
}
