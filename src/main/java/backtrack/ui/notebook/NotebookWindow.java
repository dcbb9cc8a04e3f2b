package backtrack.ui.notebook;

import static backtrack.ui.theme.Parts.styled;

import backtrack.lesson.Course;
import backtrack.lesson.Index;
import backtrack.lesson.Lesson;
import backtrack.lesson.LessonException;
import backtrack.lesson.Lessons;
import backtrack.notebook.Notebook;
import backtrack.puzzle.PuzzleText.Kind;
import backtrack.ui.exercise.Exercises;
import backtrack.ui.game.Games;
import backtrack.ui.maths.MathsWindow;
import backtrack.ui.theme.Banner;
import backtrack.ui.theme.Host;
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
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.util.Duration;

import org.jspecify.annotations.Nullable;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/**
 * The notebook: the lessons on the left, the open one in the middle, the visualiser on the right.
 */
public final class NotebookWindow {
    private final Stage stage;
    private final Shelf shelf;
    private final Workspace workspace;
    private final Sidebar sidebar;
    private final Games games;
    private final Exercises exercises;
    private final Lectern lectern;
    private final SearchPane searches;
    private final Banner banner = new Banner();
    private final Toolbar toolbar =
            new Toolbar(
                    this::foldSidebar,
                    this::addCell,
                    this::runAll,
                    () -> with(it -> it.notebook().stop()));
    private final Navigator navigator =
            new Navigator(() -> toolbar.say("OPENING…"), this::arrive, this::refuse);
    private final Opener opener =
            new Opener(
                    navigator::open, text -> with(it -> it.page().addSolver(text)), banner::warn);
    private final Finder finder;
    private final BorderPane paper = new BorderPane();
    private final Label breakage = Parts.paragraph("", "notice", "breakage");
    private final Shortcuts shortcuts = new Shortcuts();
    private final BorderPane middle = styled(new BorderPane(), "middle");
    private final PauseTransition settled = new PauseTransition(Duration.millis(250));
    private final AtomicBoolean refreshDue = new AtomicBoolean();
    private @Nullable OpenLesson open;
    private Settings settings;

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
        finder =
                new Finder(
                        course,
                        () -> open == null ? List.of() : List.of(open.lesson()),
                        this::goTo,
                        () -> with(it -> it.page().focusPage()));
        sidebar = new Sidebar(shelf, settings, navigator::open, finder::open, this::change);
        games = new Games(stage, workspace);
        exercises = new Exercises(course, workspace);
        sidebar.addAction("Exercises", exercises::openList);
        lectern = new Lectern(stage);
        sidebar.addAction("Present", this::startPresenting);
        sidebar.addAction("Play Queens", () -> games.open(Kind.QUEENS, settings));
        sidebar.addAction("Play Sudoku", () -> games.open(Kind.SUDOKU, settings));
        sidebar.addAction("Sudoku's mathematics", () -> MathsWindow.open(stage, settings));
        sidebar.addAction("Open a lesson…", this::browse);
        sidebar.addAction(
                "Open a solver…", () -> opener.browse(stage, "Open a solver", "*.java", "*.jsh"));
        sidebar.addAction("Keys", this::showKeys);
        breakage.setMaxWidth(Double.MAX_VALUE);
        paper.setTop(breakage);
        paper.visibleProperty().bind(finder.visibleProperty().not());
        middle.setTop(new VBox(toolbar, banner));
        middle.setCenter(new StackPane(paper, finder));
        middle.setMinWidth(360);
        SplitPane split = new SplitPane(middle, searches);
        split.setDividerPositions(0.5);
        split.visibleProperty().bind(exercises.visibleProperty().not());
        split.visibleProperty()
                .subscribe(
                        (_, shown) -> {
                            // An exercise's code needs the width.
                            Parts.showIf(shown, sidebar);
                            if (shown) {
                                with(it -> it.page().focusPage());
                            }
                        });
        finder.visibleProperty().subscribe(exercises::leave);
        BorderPane root =
                styled(
                        new BorderPane(new StackPane(split, exercises), null, null, null, sidebar),
                        "notebook");
        Theme.style(root, NotebookWindow.class, "notebook.css");
        Host.acceptDrops(root, opener::open);
        stage.setScene(new Scene(root));
        stage.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        stage.setOnHidden(
                _ -> {
                    close();
                    exercises.close();
                });
        bindKeys();
        apply(settings);
        settled.setOnFinished(_ -> getReady());
        show(lesson);
        Thread.ofVirtual().start(this::readProgress);
    }

    private void foldSidebar() {
        Parts.showIf(!sidebar.isVisible(), sidebar);
    }

    private void bindKeys() {
        shortcuts.mention("Shift+Enter", "Run the cell");
        shortcuts.bind("Shortcut+Shift+Enter", "Run every cell", this::runAll);
        shortcuts.bind("F5", "Present, from here", this::startPresenting);
        // Some clickers send this from their start button.
        shortcuts.alias("Shift+F5", this::startPresenting);
        shortcuts.bind("Shortcut+Period", "Stop", toolbar::stop);
        shortcuts.bind("Alt+Down", "Next cell", () -> with(it -> it.page().focusCell(1)));
        shortcuts.bind("Alt+Up", "Previous cell", () -> with(it -> it.page().focusCell(-1)));
        shortcuts.bind("Shortcut+B", "Add a cell below", this::addCell);
        shortcuts.mention("Ctrl+Space", "Complete a name");
        shortcuts.mention("Esc, then Tab", "Leave the editor");
        shortcuts.mention("F7, F8, F9", "Step back, play or pause, step forward");
        shortcuts.mention("S, B, E", "In the visualiser: next solution, backtrack, end of call");
        shortcuts.bind("F6", "Next pane", this::nextPane);
        shortcuts.bind("Shortcut+F", "Search the lessons", finder::open);
        shortcuts.bind("Shortcut+O", "Open a lesson", this::browse);
        shortcuts.bind("F1", "This list", this::showKeys);
    }

    private void press(KeyEvent key) {
        if (lectern.resume()
                || (exercises.isVisible()
                        ? exercises.shortcut(key)
                        : shortcuts.handle(key) || searches.shortcut(key))) {
            key.consume();
        }
    }

    private void startPresenting() {
        exercises.leave();
        finder.close();
        try {
            with(it -> lectern.present(it, settings));
        } catch (UncheckedIOException e) {
            refuse(String.valueOf(e.getMessage()));
        }
    }

    private void showKeys() {
        banner.toggleKeys(shortcuts.table());
    }

    private void nextPane() {
        if (middle.isFocusWithin()) {
            searches.focusControls();
        } else if (searches.isFocusWithin() && sidebar.isVisible()) {
            sidebar.focusCurrent();
        } else if (finder.isVisible()) {
            finder.open();
        } else {
            with(it -> it.page().focusPage());
        }
    }

    private void with(Consumer<OpenLesson> action) {
        if (open != null) {
            action.accept(open);
        }
    }

    private void addCell() {
        finder.close();
        with(it -> it.page().addCell(""));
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
        with(
                it -> {
                    it.page().focusCell(1);
                    var _ =
                            it.notebook()
                                    .runAll()
                                    .getLast()
                                    .whenComplete((_, _) -> Platform.runLater(playing::play));
                });
    }

    Optional<Notebook> notebook() {
        return Optional.ofNullable(open).map(OpenLesson::notebook);
    }

    private void goTo(Index.Hit hit) {
        arrive(hit.lesson(), place -> place.goTo(hit.block()));
    }

    private void refuse(String why) {
        banner.warn(why);
        with(it -> name(it.lesson()));
    }

    private void arrive(Lesson lesson, Consumer<ReadingPlace> then) {
        if (stage.isShowing()) {
            finder.close();
            show(lesson);
            with(it -> then.accept(it.page().place()));
        }
    }

    private void show(Lesson lesson) {
        exercises.leave();
        String key = shelf.key(lesson);
        if (open != null && shelf.key(open.lesson()).equals(key)) {
            name(open.lesson());
            return;
        }
        OpenLesson next;
        try {
            var intents =
                    new OpenLesson.Intents(
                            this::refreshSoon,
                            this::draw,
                            () -> toolbar.say("RELOADING…"),
                            () -> with(this::present),
                            this::showBreakage);
            next = new OpenLesson(lesson, workspace, key, intents);
        } catch (UncheckedIOException e) {
            refuse(String.valueOf(e.getMessage()));
            return;
        }
        close();
        open = next;
        present(next);
        next.page().focusPage();
        if (shelf.holds(lesson) && !lesson.id().equals(settings.lastLesson())) {
            save(
                    new Settings(
                            settings.dark(),
                            settings.reducedMotion(),
                            settings.regionLetters(),
                            lesson.id()));
        }
        settled.playFromStart();
    }

    private LessonPage draw(Lesson lesson, Notebook notebook) {
        LessonPage page =
                new LessonPage(lesson, notebook, searches, link -> navigator.follow(lesson, link));
        if (shelf.holds(lesson)) {
            page.append(exercises.under(lesson.id()));
        }
        shelf.after(lesson)
                .ifPresent(
                        next -> {
                            Button onward =
                                    Icon.OPEN.labelled(
                                            "Next: " + next.title(),
                                            () -> navigator.open(next.file()));
                            page.append(styled(onward, "next-lesson"));
                        });
        return page;
    }

    private void present(OpenLesson shown) {
        boolean focused = paper.isFocusWithin();
        paper.setCenter(shown.page());
        Parts.showIf(false, breakage);
        if (focused) {
            shown.page().resume();
        }
        name(shown.lesson());
        refresh();
    }

    private void showBreakage(String why) {
        breakage.setText(why + "\nThe last version that could be read stays below.");
        Parts.showIf(true, breakage);
        with(it -> name(it.lesson()));
    }

    private void name(Lesson lesson) {
        stage.setTitle(lesson.title() + " – backtrack");
        toolbar.say(
                lesson.number() > 0
                        ? "LESSON " + lesson.number()
                        : Course.isPage(lesson.file()) ? "" : "LESSON");
        sidebar.select(lesson.title(), lesson.file());
    }

    /** What the first run will need, once the lesson is on screen and the learner is reading. */
    private void getReady() {
        with(it -> it.notebook().warmUp());
        searches.visualiser();
    }

    private void showProgress(Lesson lesson, Edits edits) {
        sidebar.showProgress(lesson.file(), Shelf.progress(lesson, edits), lesson.cells().size());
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

    /** Any number of changes, from any thread, make one refresh. */
    private void refreshSoon() {
        if (refreshDue.compareAndSet(false, true)) {
            Platform.runLater(this::refresh);
        }
    }

    private void refresh() {
        refreshDue.set(false);
        with(
                it -> {
                    searches.refresh(it.notebook().cells());
                    it.page().refresh();
                    toolbar.refresh(it.notebook());
                    showProgress(it.lesson(), it.edits());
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
        Theme.of(chosen).apply(stage.getScene());
        searches.apply(chosen);
        games.apply(chosen);
        exercises.apply(chosen);
    }

    private void show(SaveStatus status) {
        sidebar.showSaved(
                switch (status) {
                    case SaveStatus.Saving() -> "Saving…";
                    case SaveStatus.Saved() -> "Saved";
                    case SaveStatus.Problem(String message) -> {
                        banner.warn(message);
                        yield "See the message";
                    }
                });
    }

    private void close() {
        lectern.close();
        settled.stop();
        searches.clear();
        with(OpenLesson::close);
        open = null;
    }
}
