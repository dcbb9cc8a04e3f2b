package backtrack.drill;

import backtrack.cli.Main;
import backtrack.lesson.Course;
import backtrack.lesson.Lesson;
import backtrack.lesson.LessonException;
import backtrack.lesson.LessonReader;
import backtrack.notebook.SolverRun;
import backtrack.puzzle.PuzzleId;
import backtrack.search.playback.Playback;
import backtrack.terminal.TerminalStreams;
import backtrack.ui.cell.CellView;
import backtrack.ui.editor.CodeEditor;
import backtrack.ui.game.GameWindow;
import backtrack.ui.maths.MathsWindow;
import backtrack.ui.notebook.NotebookWindow;
import backtrack.ui.visualiser.ShownRun;
import backtrack.ui.visualiser.VisualiserWithSource;
import backtrack.workspace.Settings;
import backtrack.workspace.Workspace;

import javafx.application.Platform;
import javafx.event.Event;
import javafx.scene.AccessibleAction;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyCombination.ModifierValue;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import javafx.stage.Window;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The way to one screen of the {@link AllScreens}, in a workspace that is thrown away. It sends
 * events straight to the controls, so a window may be wider than the headless screen.
 */
final class ScreenRoute implements AutoCloseable {
    /** Only there to end a route that would otherwise hang. */
    private static final Duration TIMEOUT = Duration.ofSeconds(90);

    private final Path folder = Files.createTempDirectory("backtrack-visit");
    private final Workspace workspace = Workspace.at(folder.resolve("work"));
    private final List<SolverRun> runs = new ArrayList<>();
    private final int width;
    private final int height;
    private NotebookWindow notebookWindow;

    ScreenRoute(int width, int height) throws IOException {
        this.width = width;
        this.height = height;
    }

    static <T> T ask(Supplier<T> question) {
        return CompletableFuture.supplyAsync(question, Platform::runLater)
                .orTimeout(TIMEOUT.toSeconds(), TimeUnit.SECONDS)
                .join();
    }

    static void act(Runnable action) {
        CompletableFuture.runAsync(action, Platform::runLater)
                .orTimeout(TIMEOUT.toSeconds(), TimeUnit.SECONDS)
                .join();
    }

    static void rest(int millis) {
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(millis));
    }

    /** The window that has the keyboard, or else the newest. On JavaFX's thread. */
    static Stage front() {
        List<Stage> stages =
                Window.getWindows().stream()
                        .filter(Stage.class::isInstance)
                        .map(Stage.class::cast)
                        .toList();
        return stages.reversed().stream()
                .filter(Stage::isFocused)
                .findFirst()
                .orElseGet(stages::getLast);
    }

    ScreenRoute window(Consumer<Stage> fill) {
        act(
                () -> {
                    Stage stage = new Stage();
                    fill.accept(stage);
                    stage.setX(0);
                    stage.setY(0);
                    stage.setWidth(width);
                    stage.setHeight(height);
                    stage.show();
                    stage.requestFocus();
                });
        return this;
    }

    ScreenRoute lesson(String id) {
        return notebook(Course.bundled(), Course.bundled().find(id).orElseThrow().file());
    }

    /** A teacher's course of one lesson. */
    ScreenRoute course(String text) {
        try {
            Path file = Files.createDirectory(folder.resolve("course")).resolve("01-own.adoc");
            Files.writeString(file, text);
            return notebook(Course.around(file), file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A learner's own notebook. */
    ScreenRoute notebook(String text) {
        try {
            return notebook(Course.bundled(), Files.writeString(folder.resolve("mine.adoc"), text));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Opens a file that a teacher posted, with these exercises. */
    ScreenRoute assignment(String exercises) {
        Path posted = folder.resolve("Week 8.backtrack");
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        Main.run(
                new TerminalStreams(InputStream.nullInputStream(), nowhere, nowhere, false),
                "assign",
                "--zip",
                posted.toString(),
                "--exercises",
                exercises);
        lesson("1");
        act(() -> notebookWindow.take(posted));
        return sees(".assignment-page", "passed");
    }

    private ScreenRoute notebook(Course course, Path file) {
        try {
            Lesson lesson = LessonReader.read(file);
            return window(
                            stage ->
                                    notebookWindow =
                                            new NotebookWindow(stage, course, lesson, workspace))
                    .sees(".lesson-title", "");
        } catch (LessonException e) {
            throw new IllegalStateException(e);
        }
    }

    ScreenRoute game(String id) {
        return window(
                        stage -> {
                            GameWindow game = new GameWindow(stage, workspace, Settings.DEFAULT);
                            game.offerSettings();
                            game.play(PuzzleId.parse(id));
                        })
                .sees(".game-page", "");
    }

    ScreenRoute maths(MathsWindow.Topic topic) {
        return window(
                stage -> new MathsWindow(stage, topic, MathsWindow.sample(), Settings.DEFAULT));
    }

    /** The trace window, paused at a share of the run's moves. */
    ScreenRoute trace(SolverRun.Order order, double share) {
        SolverRun run = SolverRun.unattended(order, TIMEOUT);
        runs.add(run);
        Playback playback = new Playback(run.finished());
        playback.seekMove((int) (share * run.analysis().moves().size()));
        ShownRun showing =
                new ShownRun(order.name(), order.name(), order.text(), playback, Optional.empty());
        return window(stage -> new VisualiserWithSource(showing, Settings.DEFAULT).fill(stage));
    }

    /** Waits for a part of the window to show these words. */
    ScreenRoute sees(String selector, String words) {
        await(selector + " to show \"" + words + "\"", () -> match(selector, words).isPresent());
        return this;
    }

    private static void await(String what, BooleanSupplier condition) {
        Instant deadline = Instant.now().plus(TIMEOUT);
        while (!ask(condition::getAsBoolean)) {
            if (Instant.now().isAfter(deadline)) {
                throw new IllegalStateException("Waited in vain for " + what);
            }
            rest(50);
        }
    }

    private static Optional<Node> match(String selector, String words) {
        return Window.getWindows().reversed().stream()
                .flatMap(window -> window.getScene().getRoot().lookupAll(selector).stream())
                .filter(node -> isShown(node) && words(node).contains(words))
                .findFirst();
    }

    static boolean isShown(Node node) {
        return node.isVisible() && (node.getParent() == null || isShown(node.getParent()));
    }

    private static String words(Node node) {
        return switch (node) {
            case Node hidden when !hidden.isVisible() -> "";
            case Text text -> text.getText();
            case Labeled label -> String.valueOf(label.getText());
            case Parent parent ->
                    parent.getChildrenUnmodifiable().stream()
                            .map(ScreenRoute::words)
                            .collect(Collectors.joining());
            default -> "";
        };
    }

    private ScreenRoute with(String selector, String words, Consumer<Node> action) {
        sees(selector, words);
        act(() -> action.accept(match(selector, words).orElseThrow()));
        return this;
    }

    ScreenRoute clicks(String selector) {
        return clicks(selector, "");
    }

    ScreenRoute clicks(String selector, String words) {
        return with(selector, words, node -> ((ButtonBase) node).fire());
    }

    /** Picks from the menu that is open. */
    ScreenRoute chooses(String words) {
        return with(
                ".menu-item", words, item -> item.executeAccessibleAction(AccessibleAction.FIRE));
    }

    ScreenRoute fills(String selector, String text) {
        return with(selector, "", node -> ((TextField) node).setText(text));
    }

    /** Replaces the code in an editor, and leaves the caret at its end. */
    ScreenRoute writes(String selector, String code) {
        with(
                selector + " .code-editor",
                "",
                node -> {
                    CodeEditor editor = (CodeEditor) node;
                    editor.replaceText(code);
                    editor.focusEditor();
                });
        return presses("Ctrl+End");
    }

    /** Runs a cell, even if it asks for a prediction first. */
    ScreenRoute runs(String cell) {
        return scrollsTo(cell).with(cell, "", card -> ((CellView) card).run());
    }

    /** Opens every hint of a task, and takes its answer. */
    ScreenRoute solves(String cell) {
        while (ask(() -> match(cell + " .use-answer", "").isEmpty())) {
            clicks(cell + " .another-hint");
        }
        return clicks(cell + " .use-answer");
    }

    /** Brings something to the top of its page. */
    ScreenRoute scrollsTo(String selector) {
        return with(
                selector,
                "",
                node -> {
                    node.getScene().getRoot().applyCss();
                    node.getScene().getRoot().layout();
                    Node above = node;
                    while (!(above instanceof ScrollPane page)) {
                        above = above.getParent();
                    }
                    Node content = page.getContent();
                    double top = content.sceneToLocal(node.localToScene(0, 0)).getY();
                    double travel =
                            content.getLayoutBounds().getHeight()
                                    - page.getViewportBounds().getHeight();
                    // A page stays at its bookmark until the reader does something.
                    Event.fireEvent(page, key(KeyCode.SHIFT, false, false));
                    page.setVvalue(Math.clamp((top - 12) / Math.max(1, travel), 0, 1));
                });
    }

    /** Presses keys such as "Shift+Enter", one after another. */
    ScreenRoute presses(String... keys) {
        for (String name : keys) {
            KeyCodeCombination key = (KeyCodeCombination) KeyCombination.valueOf(name);
            boolean shift = key.getShift() == ModifierValue.DOWN;
            boolean control = key.getControl() == ModifierValue.DOWN;
            act(
                    () ->
                            Event.fireEvent(
                                    front().getScene().getFocusOwner(),
                                    key(key.getCode(), shift, control)));
        }
        return this;
    }

    /** Presses the mouse on nothing, which puts the keyboard's ring away. */
    ScreenRoute takesTheMouse() {
        MouseEvent press =
                new MouseEvent(
                        MouseEvent.MOUSE_PRESSED,
                        0,
                        0,
                        0,
                        0,
                        MouseButton.PRIMARY,
                        1,
                        false,
                        false,
                        false,
                        false,
                        true,
                        false,
                        false,
                        false,
                        false,
                        true,
                        null);
        act(() -> Event.fireEvent(front(), press));
        return this;
    }

    private static KeyEvent key(KeyCode code, boolean shift, boolean control) {
        return new KeyEvent(KeyEvent.KEY_PRESSED, "", "", code, shift, control, false, false);
    }

    @Override
    public void close() throws IOException {
        act(() -> List.copyOf(Window.getWindows()).forEach(Window::hide));
        runs.forEach(SolverRun::close);
        workspace.close();
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
        }
    }
}
