package backtrack.ui.notebook;

import backtrack.lesson.Lesson;
import backtrack.notebook.Notebook;
import backtrack.ui.theme.Parts;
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
final class Desk extends BorderPane {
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

    private final Shelf shelf;
    private final Workspace workspace;
    private final Intents intents;
    private final Label breakage = Parts.paragraph("", "notice", "breakage");
    private final AtomicBoolean refreshDue = new AtomicBoolean();
    private @Nullable OpenLesson open;

    Desk(Shelf shelf, Workspace workspace, Intents intents) {
        this.shelf = shelf;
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
        return open != null && shelf.key(open.lesson()).equals(shelf.key(lesson));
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
                        shelf.key(lesson),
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
        boolean focused = Parts.hasKeyboard(this);
        setCenter(shown.page());
        Parts.showIf(false, breakage);
        if (focused) {
            shown.page().resume();
        }
        name();
        refresh();
    }

    private void showBreakage(String why) {
        breakage.setText(why + "\nThe last version that could be read stays below.");
        Parts.showIf(true, breakage);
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
