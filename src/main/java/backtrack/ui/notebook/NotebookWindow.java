package backtrack.ui.notebook;

import static backtrack.ui.theme.Parts.styled;

import backtrack.lesson.Course;
import backtrack.lesson.Lesson;
import backtrack.lesson.LessonException;
import backtrack.lesson.Lessons;
import backtrack.notebook.Notebook;
import backtrack.puzzle.PuzzleText.Kind;
import backtrack.ui.game.Games;
import backtrack.ui.maths.MathsWindow;
import backtrack.ui.theme.Banner;
import backtrack.ui.theme.Icon;
import backtrack.ui.theme.Parts;
import backtrack.ui.theme.Shortcuts;
import backtrack.ui.theme.Theme;
import backtrack.workspace.Edits;
import backtrack.workspace.SaveStatus;
import backtrack.workspace.Settings;
import backtrack.workspace.Workspace;

import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.util.Duration;

import org.jspecify.annotations.Nullable;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/**
 * The notebook: the lessons on the left, the open one in the middle, the visualiser on the right.
 */
public final class NotebookWindow {
    private record Open(Lesson lesson, Notebook notebook, LessonPage page) {}

    private final Stage stage;
    private final Shelf shelf;
    private final Workspace workspace;
    private final Sidebar sidebar;
    private final Games games;
    private final SearchPane searches;
    private final Banner banner = new Banner();
    private final Opener opener =
            new Opener(
                    file -> open(file, ""),
                    text -> with(it -> it.page().addSolver(text)),
                    banner::warn);
    private final Shortcuts shortcuts = new Shortcuts();
    private final BorderPane middle = styled(new BorderPane(), "middle");
    private final Label eyebrow = Parts.label("", "eyebrow");
    private final Button stop =
            styled(Icon.STOP.labelled("Stop", () -> with(it -> it.notebook().stop())), "stop-all");
    private final PauseTransition settled = new PauseTransition(Duration.millis(250));
    private final AtomicBoolean refreshDue = new AtomicBoolean();
    private @Nullable Open open;
    private Settings settings;
    private @Nullable Path wanted;

    /** Fills a stage, which the caller then shows. */
    public NotebookWindow(Stage stage, Course course, Lesson lesson, Workspace workspace) {
        this.stage = stage;
        this.workspace = workspace;
        shelf = new Shelf(course);
        workspace.onStatus(status -> Platform.runLater(() -> show(status)));
        settings = workspace.settings();
        searches =
                new SearchPane(
                        (cell, lines) -> with(it -> it.page().follow(cell, lines)),
                        this::refreshSoon);
        sidebar = new Sidebar(shelf.entries(), settings, file -> open(file, ""), this::change);
        games = new Games(stage, workspace);
        sidebar.addAction("Play Queens", () -> games.open(Kind.QUEENS, settings));
        sidebar.addAction("Play Sudoku", () -> games.open(Kind.SUDOKU, settings));
        sidebar.addAction("Sudoku's mathematics", () -> MathsWindow.open(stage, this.settings));
        sidebar.addAction("Open a lesson…", this::browse);
        sidebar.addAction(
                "Open a solver…", () -> opener.browse(stage, "Open a solver", "*.java", "*.jsh"));
        sidebar.addAction("Keys", this::showKeys);
        middle.setTop(new VBox(toolbar(), banner));
        middle.setMinWidth(360);
        SplitPane split = new SplitPane(middle, searches);
        split.setDividerPositions(0.475);
        BorderPane root = styled(new BorderPane(split, null, null, null, sidebar), "notebook");
        Theme.style(root, NotebookWindow.class, "notebook.css");
        opener.acceptDrops(root);
        stage.setScene(new Scene(root));
        stage.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        stage.setOnHidden(_ -> close());
        bindKeys();
        apply(settings);
        settled.setOnFinished(_ -> getReady());
        show(lesson);
        Thread.ofVirtual().start(this::readProgress);
    }

    private HBox toolbar() {
        Button fold =
                Icon.SIDEBAR.button(
                        "Show or hide the lessons",
                        () -> Parts.showIf(!sidebar.isVisible(), sidebar));
        Button add =
                styled(
                        Icon.PLUS.labelled("Cell", () -> with(it -> it.page().addCell(""))),
                        "new-cell");
        add.setAccessibleText("Add a cell of your own");
        Button all = styled(Icon.RUN_ALL.labelled("Run all", this::runAll), "run-all");
        return styled(new HBox(fold, eyebrow, Parts.gap(), add, all, stop), "toolbar");
    }

    private void bindKeys() {
        shortcuts.mention("Shift+Enter", "Run the cell");
        shortcuts.bind("F5", "Run every cell", this::runAll);
        shortcuts.bind("Shortcut+Period", "Stop", stop::fire);
        shortcuts.bind("Alt+Down", "Next cell", () -> with(it -> it.page().focusCell(1)));
        shortcuts.bind("Alt+Up", "Previous cell", () -> with(it -> it.page().focusCell(-1)));
        shortcuts.bind("Shortcut+B", "Add a cell below", () -> with(it -> it.page().addCell("")));
        shortcuts.mention("Ctrl+Space", "Complete a name");
        shortcuts.mention("Esc, then Tab", "Leave the editor");
        shortcuts.mention("F7, F8, F9", "Step back, play or pause, step forward");
        shortcuts.mention("S, B, E", "In the visualiser: next solution, backtrack, end of call");
        shortcuts.bind("F6", "Next pane", this::nextPane);
        shortcuts.bind("Shortcut+O", "Open a lesson", this::browse);
        shortcuts.bind("F1", "This list", this::showKeys);
    }

    private void press(KeyEvent key) {
        if (shortcuts.handle(key) || searches.shortcut(key)) {
            key.consume();
        }
    }

    private void showKeys() {
        if (banner.isVisible() && banner.lookup(".keys") != null) {
            banner.dismiss();
        } else {
            banner.show(shortcuts.table());
        }
    }

    private void nextPane() {
        if (middle.isFocusWithin()) {
            searches.focusControls();
        } else if (searches.isFocusWithin() && sidebar.isVisible()) {
            sidebar.focusCurrent();
        } else {
            with(it -> it.page().focusPage());
        }
    }

    private void with(Consumer<Open> action) {
        if (open != null) {
            action.accept(open);
        }
    }

    private void runAll() {
        with(it -> it.notebook().runAll());
    }

    private void browse() {
        opener.browse(stage, "Open a lesson", "*.adoc");
    }

    /** Opens a lesson or a solver, as if its file had been dropped on the window. */
    void take(Path file) {
        opener.open(file);
    }

    /** Runs every cell, plays the last for a moment, and closes the window. */
    public void rehearse() {
        PauseTransition playing = new PauseTransition(Duration.seconds(2));
        playing.setOnFinished(_ -> stage.close());
        with(it -> {
            it.page().focusCell(1);
            var _ =
                    it.notebook()
                            .runAll()
                            .getLast()
                            .whenComplete((_, _) -> Platform.runLater(playing::play));
        });
    }

    Optional<Notebook> notebook() {
        return Optional.ofNullable(open).map(Open::notebook);
    }

    /** Reads off the window's thread, since a lesson that is not cached takes seconds. */
    private void open(Path file, String anchor) {
        wanted = file;
        eyebrow.setText("OPENING…");
        Thread.ofPlatform()
                .daemon()
                .start(() -> {
                    try {
                        Lesson lesson = Lessons.read(file);
                        Platform.runLater(() -> {
                            if (file.equals(wanted) && stage.isShowing()) {
                                show(lesson);
                                with(it -> it.page().goTo(anchor));
                            }
                        });
                    } catch (LessonException e) {
                        Platform.runLater(() -> refuse(e));
                    }
                });
    }

    private void refuse(Exception why) {
        banner.warn(String.valueOf(why.getMessage()));
        with(it -> name(it.lesson()));
    }

    private void show(Lesson lesson) {
        if (open != null && open.lesson().equals(lesson)) {
            name(lesson);
            return;
        }
        String key = shelf.key(lesson);
        Edits edits = workspace.load(key);
        Notebook notebook;
        try {
            notebook =
                    new Notebook(
                            lesson.cells(), edits, Notebook.Options.WINDOW, listener(lesson, key));
        } catch (UncheckedIOException e) {
            refuse(e);
            return;
        }
        close();
        LessonPage page = new LessonPage(lesson, notebook, searches, link -> follow(lesson, link));
        shelf.after(lesson)
                .ifPresent(next ->
                        page.append(
                                styled(
                                        Icon.OPEN.labelled(
                                                "Next: " + next.title(),
                                                () -> open(next.file(), "")),
                                        "next-lesson")));
        open = new Open(lesson, notebook, page);
        middle.setCenter(page);
        page.focusPage();
        name(lesson);
        sidebar.showProgress(lesson.file(), Shelf.progress(lesson, edits), lesson.cells().size());
        if (shelf.holds(lesson) && !lesson.id().equals(settings.lastLesson())) {
            save(
                    new Settings(
                            settings.dark(),
                            settings.reducedMotion(),
                            settings.regionLetters(),
                            lesson.id()));
        }
        refresh();
        settled.playFromStart();
    }

    private void name(Lesson lesson) {
        stage.setTitle(lesson.title() + " – backtrack");
        eyebrow.setText(lesson.number() > 0 ? "LESSON " + lesson.number() : "LESSON");
        sidebar.select(lesson.title(), lesson.file());
    }

    /** What the first run will need, once the lesson is on screen and the learner is reading. */
    private void getReady() {
        with(it -> it.notebook().warmUp());
        searches.visualiser();
    }

    private Notebook.Listener listener(Lesson lesson, String key) {
        return new Notebook.Listener() {
            @Override
            public void changed() {
                refreshSoon();
            }

            @Override
            public void edited(Edits edits) {
                workspace.save(key, edits);
                showProgress(lesson, edits);
            }
        };
    }

    private void showProgress(Lesson lesson, Edits edits) {
        Platform.runLater(() ->
                sidebar.showProgress(
                        lesson.file(), Shelf.progress(lesson, edits), lesson.cells().size()));
    }

    private void readProgress() {
        for (Course.Entry entry : shelf.entries()) {
            try {
                Lesson lesson = Lessons.read(entry.file());
                Platform.runLater(() -> showSavedProgress(lesson));
            } catch (LessonException _) {
                // Opening it will say what is wrong.
            }
        }
    }

    /**
     * Loading tells the workspace what this window has seen of a lesson. Doing so again for the
     * open one would make a second window's newer edits look like edits that this window had taken
     * back.
     */
    private void showSavedProgress(Lesson lesson) {
        String key = shelf.key(lesson);
        if (open != null && !shelf.key(open.lesson()).equals(key)) {
            showProgress(lesson, workspace.load(key));
        }
    }

    private void follow(Lesson from, String link) {
        String[] parts = link.split("#", 2);
        String anchor = parts.length > 1 ? parts[1] : "";
        if (link.matches("(?i)(https?|mailto):.*")) {
            Browser.open(link, banner::warn);
        } else if (parts[0].isEmpty()) {
            with(it -> it.page().goTo(anchor));
        } else {
            sibling(from, parts[0])
                    .ifPresentOrElse(
                            entry -> open(entry.file(), anchor),
                            () ->
                                    banner.warn(
                                            "This link leads to "
                                                    + link
                                                    + ", which is not a lesson in the same"
                                                    + " folder."));
        }
    }

    private static Optional<Course.Entry> sibling(Lesson of, String name) {
        try {
            return Course.in(of.file().toAbsolutePath().resolveSibling("")).find(name);
        } catch (LessonException _) {
            return Optional.empty();
        }
    }

    /** Any number of changes, from any thread, make one refresh. */
    private void refreshSoon() {
        if (refreshDue.compareAndSet(false, true)) {
            Platform.runLater(this::refresh);
        }
    }

    private void refresh() {
        refreshDue.set(false);
        with(it -> {
            searches.refresh(it.notebook().cells());
            it.page().refresh();
            stop.setDisable(!it.notebook().isBusy() && !it.notebook().hasWindows());
        });
    }

    private void change(Settings chosen) {
        save(
                new Settings(
                        chosen.dark(),
                        chosen.reducedMotion(),
                        chosen.regionLetters(),
                        settings.lastLesson()));
        apply(settings);
    }

    private void save(Settings next) {
        settings = next;
        workspace.save(next);
    }

    private void apply(Settings chosen) {
        (chosen.dark() ? Theme.DARK : Theme.LIGHT).apply(stage.getScene());
        searches.apply(chosen);
        games.apply(chosen);
    }

    private void show(SaveStatus status) {
        sidebar.showSaved(
                switch (status) {
                    case SaveStatus.Saving() -> "Saving…";
                    case SaveStatus.Saved() -> "Saved";
                    case SaveStatus.Problem(String message) -> {
                        banner.warn(message);
                        yield "See the message above the lesson";
                    }
                });
    }

    private void close() {
        settled.stop();
        searches.clear();
        with(it -> it.notebook().close());
        open = null;
    }
}
