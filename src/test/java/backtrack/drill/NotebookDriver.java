package backtrack.drill;

import backtrack.lesson.Course;
import backtrack.lesson.Lesson;
import backtrack.lesson.LessonException;
import backtrack.lesson.LessonReader;
import backtrack.ui.editor.CodeEditor;
import backtrack.ui.notebook.NotebookWindow;
import backtrack.workspace.Workspace;

import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Labeled;
import javafx.scene.text.Text;
import javafx.stage.Stage;

import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Drives the real notebook window by its editors and buttons. */
final class NotebookDriver {
    static final String LESSON = "backtracking";

    private static final Duration TIMEOUT = Duration.ofMinutes(2);

    private final Lesson lesson;
    private final Stage stage;

    NotebookDriver(Workspace workspace) throws LessonException {
        Platform.startup(() -> {});
        Course course = Course.bundled();
        lesson = lesson();
        stage = ask(Stage::new);
        act(
                () -> {
                    var _ = new NotebookWindow(stage, course, lesson, workspace);
                    stage.setWidth(1000);
                    stage.setHeight(720);
                    stage.show();
                });
    }

    static Lesson lesson() throws LessonException {
        return LessonReader.read(Course.bundled().find(LESSON).orElseThrow().file());
    }

    /** The selector of a cell, counted from 0. */
    String cell(int index) {
        return "#cell-" + lesson.cells().get(index).id();
    }

    /** Waits until it is there. */
    Node find(String selector) {
        await(selector, () -> stage.getScene().lookup(selector) != null);
        return ask(() -> stage.getScene().lookup(selector));
    }

    CodeEditor editor(String within) {
        return (CodeEditor) find(within + " .code-editor");
    }

    void write(CodeEditor editor, String text) {
        act(() -> editor.replaceText(text));
    }

    /** Waits until it can be pressed. */
    void press(String selector) {
        ButtonBase button = (ButtonBase) find(selector);
        await(selector + " to be enabled", () -> !button.isDisabled());
        act(button::fire);
    }

    void awaitWords(String selector, String words) {
        Node node = find(selector);
        await(selector + " to say " + words, () -> words(node).contains(words));
    }

    /** The words in sight, apart from code that was typed. */
    private static String words(Node node) {
        return switch (node) {
            case Node hidden when !hidden.isVisible() -> "";
            case CodeEditor _ -> "";
            case Text text -> text.getText();
            case Labeled label -> label.getText();
            case Parent parent ->
                    parent.getChildrenUnmodifiable().stream()
                            .map(NotebookDriver::words)
                            .collect(Collectors.joining());
            default -> "";
        };
    }

    /** The condition is tested on the window's thread. */
    void await(String what, BooleanSupplier condition) {
        Instant deadline = Instant.now().plus(TIMEOUT);
        while (!ask(condition::getAsBoolean)) {
            if (Instant.now().isAfter(deadline)) {
                throw new IllegalStateException("Gave up waiting for " + what);
            }
            LockSupport.parkNanos(Duration.ofMillis(30).toNanos());
        }
    }

    void close() {
        act(stage::close);
    }

    static void act(Runnable action) {
        var _ =
                ask(
                        () -> {
                            action.run();
                            return true;
                        });
    }

    static <T> T ask(Supplier<T> question) {
        return CompletableFuture.supplyAsync(question, Platform::runLater)
                .orTimeout(TIMEOUT.toSeconds(), TimeUnit.SECONDS)
                .join();
    }
}
