package backtrack.ui.notebook;

import static backtrack.ui.theme.CommonControls.styled;

import backtrack.lesson.Course;
import backtrack.lesson.Lesson;
import backtrack.notebook.Notebook;
import backtrack.notebook.PuzzleDeclaration;
import backtrack.puzzle.PuzzleText.Kind;
import backtrack.ui.cell.CellView;
import backtrack.ui.exercise.AssignmentCommands;
import backtrack.ui.exercise.ExercisesPane;
import backtrack.ui.game.GameWindowOpener;
import backtrack.ui.maths.MathsWindow;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.DesktopServices;
import backtrack.ui.theme.FocusRing;
import backtrack.ui.theme.KeyboardShortcuts;
import backtrack.ui.theme.Shortcut;
import backtrack.ui.theme.ShortcutGroup.Place;
import backtrack.ui.theme.TextZoom;
import backtrack.ui.theme.Theme;
import backtrack.ui.theme.UnsavedWorkGuard;
import backtrack.workspace.SaveStatus;
import backtrack.workspace.Settings;
import backtrack.workspace.Workspace;

import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.binding.BooleanBinding;
import javafx.geometry.Insets;
import javafx.scene.Scene;
import javafx.scene.control.SplitPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import javafx.util.Duration;

import org.jspecify.annotations.Nullable;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * The notebook: the lessons on the left, the open one in the middle, the visualiser on the right.
 * This class puts the panes together and gives them their keys.
 */
public final class NotebookWindow {
    private static final double EDGE = 40;

    /** With less width than this, the sidebar gives way to a cell's window. */
    private static final double ROOMY = 1300;

    /** The least width for the sidebar, the lesson and the visualiser together. */
    private static final double THREE_PANES = 990;

    private final Stage stage;
    private final ShownCourse shownCourse;
    private final SettingsStore settingsStore;
    private final LessonSidebar sidebar;
    private final LessonPane middle;
    private final LessonProgress progress;
    private final GameWindowOpener games;
    private final ExercisesPane exercises;
    private final AssignmentCommands assignments;
    private final PresentationStarter starter;
    private final DroppedFileReader fileReader;
    private final Workspace workspace;
    private final FileCommands files;
    private final BorderPane frame;
    private final TextZoom zoom;
    private final BooleanBinding cramped;
    private final KeyboardShortcuts shortcuts = new KeyboardShortcuts();
    private @Nullable CourseOpening next;

    /** Fills a stage, which the caller then shows. */
    public NotebookWindow(Stage stage, Course course, Lesson lesson, Workspace workspace) {
        this.stage = stage;
        this.workspace = workspace;
        shownCourse = new ShownCourse(course, workspace);
        workspace.onStatus(status -> Platform.runLater(() -> show(status)));
        settingsStore = new SettingsStore(workspace);
        games = new GameWindowOpener(stage, workspace, this::putInCell);
        exercises = new ExercisesPane(course, workspace);
        starter = new PresentationStarter(stage, workspace);
        middle =
                new LessonPane(
                        shownCourse,
                        workspace,
                        new LessonPane.Intents(
                                this::foldSidebar,
                                exercises::under,
                                exercises::leave,
                                this::name,
                                this::showProgress,
                                starter::close,
                                () -> files().makeOwn()));
        ProgramOpener programs = new ProgramOpener(stage, workspace, middle.banner::warn);
        assignments =
                new AssignmentCommands(
                        exercises,
                        workspace,
                        new AssignmentCommands.Intents(
                                middle::open, this::rereadWork, this::listAssignment));
        fileReader =
                new DroppedFileReader(
                        middle::open,
                        path -> programs.open(path, settings()),
                        assignments::open,
                        why -> {
                            exercises.leave();
                            middle.banner.warn(why);
                        });
        files =
                new FileCommands(
                        middle,
                        workspace,
                        (title, name) -> DesktopServices.pickTarget(stage, title, name));
        sidebar =
                new LessonSidebar(
                        shownCourse,
                        settings(),
                        new LessonSidebar.Intents(
                                middle::open,
                                files::create,
                                this::browse,
                                middle.searchPane::open,
                                () -> ComputerCheckWindow.open(stage, workspace, settings()),
                                this::change));
        middle.addToToolbar(new FileMenu(files, this::browse, middle::open, this::addToCourse));
        progress = new LessonProgress(shownCourse, workspace, sidebar);
        frame = arrange();
        zoom = new TextZoom(frame, settings().textPercent());
        zoom.percent().subscribe((_, now) -> settingsStore.chooseTextPercent(now.intValue()));
        stage.setScene(new Scene(zoom));
        List.of(stage.xProperty(), stage.widthProperty(), zoom.percent())
                .forEach(it -> it.subscribe(this::makeRoomForCellWindow));
        // Large text, or a small window, leaves no room for all three.
        cramped = frame.widthProperty().lessThan(THREE_PANES).and(middle.searches.opened());
        cramped.subscribe(
                (_, now) -> CommonControls.showIf(!now && !exercises.isVisible(), sidebar));
        FocusRing.follow(stage);
        stage.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        UnsavedWorkGuard.holdClose(
                stage,
                () -> exercises.unsaved().or(workspace::unsaved),
                why -> {
                    exercises.warn(why);
                    middle.banner.warn(why);
                });
        stage.setOnHidden(
                _ -> {
                    middle.switcher.close();
                    exercises.close();
                    programs.close();
                });
        addActions();
        bindKeys();
        applySettings();
        // The page can take the keyboard only once the split pane has its skin.
        stage.getScene().getRoot().applyCss();
        middle.show(lesson);
        progress.showSaved(middle.switcher::holds);
        assignments.announce();
    }

    /** After work has come from another computer. */
    private void rereadWork() {
        middle.reopen();
        progress.showSaved(middle.switcher::holds);
    }

    private void listAssignment(String title) {
        sidebar.showAssignment(title, assignments::showCurrent);
    }

    private BorderPane arrange() {
        SplitPane split = middle.searches.beside(middle);
        split.visibleProperty().bind(exercises.visibleProperty().not());
        split.visibleProperty()
                .subscribe(
                        (_, shown) -> {
                            // An exercise's code needs the width.
                            CommonControls.showIf(shown, sidebar);
                            if (shown) {
                                middle.switcher.withPage(CellPage::focusPage);
                            }
                        });
        middle.searchPane.visibleProperty().subscribe(exercises::leave);
        BorderPane root =
                styled(
                        new BorderPane(new StackPane(split, exercises), null, null, null, sidebar),
                        "notebook");
        Theme.style(root, CellView.class, "notebook.css");
        DesktopServices.acceptDrops(root, fileReader::open);
        return root;
    }

    private void addActions() {
        sidebar.addAction("Exercises", exercises::openList);
        sidebar.addAction("Present", this::startPresenting);
        sidebar.addAction("Play Queens", () -> games.open(Kind.QUEENS, settings()));
        sidebar.addAction("Play Sudoku", () -> games.open(Kind.SUDOKU, settings()));
        sidebar.addAction("Sudoku's mathematics", () -> MathsWindow.open(stage, settings()));
        sidebar.addAction(
                "Open a program…",
                () -> fileReader.browse(stage, "Open a program", "*.java", "*.jsh"));
        sidebar.addAction("Keys", this::showKeys);
    }

    private void bindKeys() {
        shortcuts.bind(Shortcut.RUN_ALL, middle::runAll);
        shortcuts.bind(Shortcut.PRESENT, this::startPresenting);
        shortcuts.bind(Shortcut.STOP, middle::stop);
        shortcuts.bind(Shortcut.NEXT_CELL, () -> focusCell(1));
        shortcuts.bind(Shortcut.PREVIOUS_CELL, () -> focusCell(-1));
        shortcuts.bind(Shortcut.ADD_CELL, middle::addCell);
        shortcuts.bind(Shortcut.ADD_TEXT, () -> middle.ownPage().ifPresent(NotebookPage::addText));
        shortcuts.bind(Shortcut.NEXT_PANE, this::nextPane);
        shortcuts.bind(Shortcut.SEARCH, middle.searchPane::open);
        shortcuts.bind(Shortcut.NEW_NOTEBOOK, files::create);
        shortcuts.bind(Shortcut.OPEN, this::browse);
        shortcuts.bind(Shortcut.SAVE, files::save);
        shortcuts.bind(Shortcut.SAVE_AS, files::saveAs);
        shortcuts.bind(Shortcut.KEYS, this::showKeys);
    }

    private void press(KeyEvent key) {
        if (key.getCode() == KeyCode.ESCAPE) {
            middle.banner.dismissKeys();
        }
        if (starter.resume()
                || (exercises.isVisible()
                        ? exercises.shortcut(key) || opensAFile(key)
                        : middle.searches.shortcut(key) || shortcuts.handle(key))) {
            key.consume();
        }
    }

    private boolean opensAFile(KeyEvent key) {
        return Shortcut.OPEN.matches(key) && shortcuts.handle(key);
    }

    private boolean putInCell(PuzzleDeclaration puzzle) {
        Optional<CellView> card =
                middle.switcher
                        .open()
                        .filter(_ -> !middle.isDisabled() && !exercises.isVisible())
                        .flatMap(open -> PuzzleDestination.on(open.page(), puzzle));
        if (card.isPresent()) {
            stage.toFront();
            stage.requestFocus();
            card.get().put(puzzle);
        }
        return card.isPresent();
    }

    private void foldSidebar() {
        CommonControls.showIf(!sidebar.isVisible(), sidebar);
    }

    private void focusCell(int by) {
        middle.switcher.withPage(page -> page.focusCell(by));
    }

    private void startPresenting() {
        exercises.leave();
        middle.searchPane.close();
        try {
            middle.switcher.open().ifPresent(open -> starter.present(open, settings()));
        } catch (UncheckedIOException e) {
            middle.refuse(String.valueOf(e.getMessage()));
        }
    }

    private void showKeys() {
        middle.banner.toggleKeys(Shortcut.in(Place.NOTEBOOK));
    }

    private void nextPane() {
        boolean inLesson = CommonControls.hasKeyboard(middle);
        if (inLesson && middle.searches.isOpen()) {
            middle.searches.focusControls();
        } else if ((inLesson || CommonControls.hasKeyboard(middle.searches))
                && sidebar.isVisible()) {
            sidebar.focusCurrent();
        } else {
            middle.focus();
        }
    }

    private void browse() {
        fileReader.browse(
                stage,
                "Open an assignment, a notebook or a lesson",
                "*.backtrack",
                "*.zip",
                "*.adoc",
                "*.ipynb");
    }

    /** Opens a lesson, an assignment or a program, as if it had been dropped on the window. */
    public void take(Path file) {
        fileReader.open(file);
    }

    /** Asks whether to make a notebook in a file that does not exist yet. */
    public void offerToCreate(Path file) {
        files.offerToCreate(file);
    }

    private void addToCourse() {
        String lesson = middle.switcher.open().map(open -> open.lesson().id()).orElse("");
        NewCourseFilesForm.open(
                stage,
                shownCourse.course(),
                lesson,
                settings(),
                made -> {
                    // A window shows one course for as long as it is open, so another takes over.
                    next = made;
                    stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST));
                });
    }

    /** The course to open now that it has closed, if it closed for that. */
    public Optional<CourseOpening> next() {
        return Optional.ofNullable(next);
    }

    public void tell(String news) {
        middle.banner.tell(news);
    }

    FileCommands files() {
        return files;
    }

    /** Runs every cell, plays the last for a moment, and closes the window. */
    public void warmUp() {
        PauseTransition playing = new PauseTransition(Duration.seconds(2));
        playing.setOnFinished(_ -> stage.close());
        focusCell(1);
        Notebook notebook = notebook().orElseThrow();
        // A lesson's best searches are its tasks, which Run all passes over.
        var _ =
                notebook.cells().stream()
                        .map(
                                cell ->
                                        cell.usesModel()
                                                ? notebook.runModel(cell)
                                                : notebook.run(cell))
                        .toList()
                        .getLast()
                        .whenComplete((_, _) -> Platform.runLater(playing::play));
    }

    /** Why an answer that was typed is not on the disk, if one is not. */
    public Optional<String> unsavedAnswer() {
        return exercises.unsaved();
    }

    Optional<Notebook> notebook() {
        return middle.notebook();
    }

    private void name(Lesson lesson) {
        stage.setTitle(lesson.title() + " – backtrack");
        if (!sidebar.isOfCourse(lesson.file())) {
            workspace.noteRecent(lesson.file());
        }
        sidebar.showRecent(workspace.recentFiles());
        sidebar.select(lesson.title(), lesson.file());
        if (shownCourse.holds(lesson)) {
            settingsStore.rememberLesson(lesson.id());
        }
    }

    private void showProgress(OpenDocument open) {
        progress.show(open.lesson(), open.edits());
        makeRoomForCellWindow();
    }

    /** A cell's window opens at the right edge. While it stays there, nothing is put under it. */
    private void makeRoomForCellWindow() {
        double right = stage.getX() + stage.getWidth();
        double covered =
                middle.notebook()
                                .flatMap(Notebook::windowSpan)
                                .filter(
                                        it ->
                                                it.right() > right - EDGE
                                                        && it.left() < right
                                                        && right - it.left() < stage.getWidth() / 2)
                                .map(it -> right - it.left() + EDGE / 4)
                                .orElse(0.0)
                        * 100
                        / zoom.percent().get();
        double before = frame.getPadding().getRight();
        if (covered != before) {
            frame.setPadding(new Insets(0, covered, 0, 0));
            if ((covered == 0 || before == 0)
                    && frame.getWidth() - Math.max(covered, before) < ROOMY
                    && !exercises.isVisible()) {
                CommonControls.showIf(covered == 0, sidebar);
            }
        }
    }

    private Settings settings() {
        return settingsStore.settings();
    }

    private void change(Settings looks) {
        settingsStore.chooseLooks(looks);
        applySettings();
    }

    private void applySettings() {
        Theme.of(settings()).apply(stage.getScene());
        middle.searches.apply(settings());
        games.apply(settings());
        exercises.apply(settings());
    }

    private void show(SaveStatus status) {
        sidebar.showSaved(
                switch (status) {
                    case SaveStatus.Saving() -> "Saving…";
                    case SaveStatus.Saved() -> "Saved";
                    case SaveStatus.Problem _ -> "See the message";
                });
        middle.banner.report(status);
    }
}
