package backtrack.ui.notebook;

import static javafx.scene.input.KeyCode.A;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static javafx.scene.input.KeyCode.V;

import static org.assertj.core.api.Assertions.assertThat;
import static org.testfx.util.WaitForAsyncUtils.waitForFxEvents;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import backtrack.lesson.Course;
import backtrack.lesson.Lesson;
import backtrack.lesson.LessonException;
import backtrack.lesson.LessonReader;
import backtrack.ui.editor.CodeEditor;
import backtrack.workspace.Workspace;

import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Labeled;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import javafx.stage.Window;

import org.testfx.api.FxRobot;
import org.testfx.util.WaitForAsyncUtils;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Someone at a real notebook window, who uses its mouse and keys and reads what is on it. */
public final class NotebookWindowUser implements AutoCloseable {
    /** Only there to end a test that would otherwise hang. */
    private static final Duration TIMEOUT = Duration.ofSeconds(60);

    private final FxRobot robot = new FxRobot();
    private NotebookWindow window;
    private final Workspace workspace;
    private Stage stage;

    public NotebookWindowUser(Path file, Path work) throws LessonException {
        workspace = Workspace.at(work);
        Course course = Course.bundled();
        Lesson lesson = LessonReader.read(file);
        stage =
                fx(
                        () -> {
                            Stage made = new Stage();
                            window = new NotebookWindow(made, course, lesson, workspace);
                            made.setX(0);
                            made.setY(0);
                            // The headless screen is 1000 pixels wide.
                            made.setWidth(1000);
                            made.setHeight(720);
                            made.show();
                            made.requestFocus();
                            return made;
                        });
        robot.targetWindow(stage);
        soon(() -> assertThat(fx(stage::isFocused)).isTrue());
        waitForFxEvents();
    }

    public static <T> T fx(Supplier<T> question) {
        return CompletableFuture.supplyAsync(question, Platform::runLater).join();
    }

    /** Tries an assertion again and again, since a worker answers in its own time. */
    public static void soon(Runnable assertion) {
        Instant deadline = Instant.now().plus(TIMEOUT);
        while (Instant.now().isBefore(deadline)) {
            try {
                assertion.run();
                return;
            } catch (AssertionError _) {
                WaitForAsyncUtils.sleep(50, MILLISECONDS);
            }
        }
        assertion.run();
    }

    public Node find(String selector) {
        Node node = fx(() -> stage.getScene().lookup(selector));
        assertThat(node).as(selector).isNotNull();
        return node;
    }

    public int count(String selector) {
        return fx(() -> stage.getScene().getRoot().lookupAll(selector).size());
    }

    /** All the visible words in a part of the window. */
    public String reads(String selector) {
        Node node = find(selector);
        return fx(() -> words(node));
    }

    public static String words(Node node) {
        return switch (node) {
            case Node hidden when !hidden.isVisible() -> "";
            case Text text -> text.getText();
            case Labeled label when label.getText() != null -> label.getText();
            case Parent parent ->
                    parent.getChildrenUnmodifiable().stream()
                            .map(NotebookWindowUser::words)
                            .collect(Collectors.joining());
            default -> "";
        };
    }

    public void sees(String selector, String words) {
        soon(() -> assertThat(reads(selector)).contains(words));
    }

    public String board() {
        return fx(find(".visualiser .board")::getAccessibleText);
    }

    public String code(String cell) {
        return fx(editor(cell)::text);
    }

    private CodeEditor editor(String cell) {
        return (CodeEditor) find(cell + " .code-editor");
    }

    /** Whether something lies wholly within the window. */
    public boolean hasInSight(String selector) {
        Node node = find(selector);
        return fx(
                () ->
                        stage.getScene()
                                .getRoot()
                                .getLayoutBounds()
                                .contains(node.localToScene(node.getLayoutBounds())));
    }

    /** Puts the caret in a cell, which scrolls to it. */
    public void goesTo(String cell) {
        robot.interact(editor(cell)::focusEditor);
    }

    public void clicks(String selector) {
        Node target = find(selector);
        // What was just typed may be about to move it.
        robot.interact(
                () -> {
                    stage.getScene().getRoot().applyCss();
                    stage.getScene().getRoot().layout();
                });
        robot.clickOn(target);
    }

    /** Presses a button from the keyboard, which scrolls to it. */
    public void activates(String selector) {
        focuses(selector);
        presses(KeyCode.SPACE);
    }

    public void focuses(String selector) {
        robot.interact(find(selector)::requestFocus);
    }

    public void clicksWords(String words) {
        robot.clickOn(words);
    }

    public void presses(KeyCode... keys) {
        robot.push(keys);
    }

    public void types(String text) {
        robot.write(text, 0);
    }

    public void pastesOver(String cell, String source) {
        goesTo(cell);
        robot.interact(
                () ->
                        Clipboard.getSystemClipboard()
                                .setContent(Map.of(DataFormat.PLAIN_TEXT, source)));
        presses(SHORTCUT, A);
        presses(SHORTCUT, V);
    }

    public void waitsForTheDisk() {
        workspace.flush();
    }

    /** Gives a command of the File menu the answer that its dialog would. */
    void asks(Consumer<FileCommands> command) {
        robot.interact(() -> command.accept(window.files()));
    }

    public void drops(Path file) {
        robot.interact(() -> window.take(file));
    }

    /** Does something in the window whose title starts so, once that has opened. */
    void inWindow(String title, Runnable actions) {
        Supplier<Optional<Stage>> other =
                () ->
                        Window.getWindows().stream()
                                .filter(Stage.class::isInstance)
                                .map(Stage.class::cast)
                                .filter(it -> String.valueOf(it.getTitle()).startsWith(title))
                                .findFirst();
        soon(() -> assertThat(fx(other)).isPresent());
        Stage notebook = stage;
        stage = fx(other).orElseThrow();
        robot.targetWindow(stage);
        try {
            actions.run();
        } finally {
            stage = notebook;
            robot.targetWindow(stage);
        }
    }

    public void runs(String cell) {
        goesTo(cell);
        presses(SHIFT, ENTER);
    }

    @Override
    public void close() {
        robot.interact(stage::close);
        workspace.close();
    }
}
