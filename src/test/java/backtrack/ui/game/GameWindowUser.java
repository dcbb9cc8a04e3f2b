package backtrack.ui.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.testfx.util.WaitForAsyncUtils.waitForFxEvents;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import backtrack.puzzle.Game;
import backtrack.puzzle.PuzzleId;
import backtrack.workspace.Settings;
import backtrack.workspace.Workspace;

import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;

import org.testfx.api.FxRobot;
import org.testfx.robot.Motion;
import org.testfx.util.WaitForAsyncUtils;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Someone at a real game window, who uses its mouse and keys and reads what is on it. */
final class GameWindowUser implements AutoCloseable {
    /** Only there to end a test that would otherwise hang. */
    private static final Duration TIMEOUT = Duration.ofSeconds(60);

    final FxRobot robot = new FxRobot();
    private final Workspace workspace;
    private final Stage stage;
    private GameWindow window;

    GameWindowUser(Path work, String id) {
        this(work, new Settings(false, true, true, ""), it -> it.play(PuzzleId.parse(id)));
    }

    GameWindowUser(Path work, Settings settings, Consumer<GameWindow> start) {
        workspace = Workspace.at(work);
        stage =
                fx(
                        () -> {
                            Stage made = new Stage();
                            window = new GameWindow(made, workspace, settings);
                            start.accept(window);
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
        waitsForTheBoard();
    }

    static <T> T fx(Supplier<T> question) {
        return CompletableFuture.supplyAsync(question, Platform::runLater).join();
    }

    /** Tries an assertion again and again, since slow work answers in its own time. */
    static void soon(Runnable assertion) {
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

    void waitsForTheBoard() {
        soon(
                () -> {
                    GameBoard board = page().board;
                    assertThat(fx(() -> board.side() > 0 && !board.isDisabled())).isTrue();
                });
        waitForFxEvents();
    }

    Node find(String selector) {
        Node node = fx(() -> stage.getScene().lookup(selector));
        assertThat(node).as(selector).isNotNull();
        return node;
    }

    int count(String selector) {
        return fx(() -> stage.getScene().getRoot().lookupAll(selector).size());
    }

    private GamePage page() {
        return (GamePage) find(".game-page");
    }

    Game game() {
        return fx(page()::game);
    }

    String reads(String selector) {
        Node node = find(selector);
        return fx(
                () ->
                        switch (node) {
                            case MessageCard message -> message.words();
                            case Labeled label -> label.getText();
                            case TextInputControl field -> field.getText();
                            default -> node.getAccessibleText();
                        });
    }

    void sees(String selector, String words) {
        soon(() -> assertThat(reads(selector)).contains(words));
    }

    void isTold(String words) {
        sees(".message", words);
    }

    private Point2D at(int row, int column) {
        GameBoard board = page().board;
        return fx(
                () ->
                        board.lookup(".squares")
                                .localToScreen(
                                        (column + 0.5) * board.side(), (row + 0.5) * board.side()));
    }

    void clicks(int row, int column) {
        robot.clickOn(at(row, column), Motion.DIRECT, MouseButton.PRIMARY);
    }

    void rightClicks(int row, int column) {
        robot.clickOn(at(row, column), Motion.DIRECT, MouseButton.SECONDARY);
    }

    void drags(int row, int column, int toRow, int toColumn) {
        robot.moveTo(at(row, column))
                .press(MouseButton.PRIMARY)
                .moveTo(at(toRow, toColumn))
                .release(MouseButton.PRIMARY);
    }

    void clicks(String selector) {
        robot.clickOn(find(selector));
    }

    void presses(KeyCode... keys) {
        robot.push(keys);
    }

    void types(String text) {
        robot.write(text, 0);
    }

    void pastes(String text) {
        robot.interact(
                () ->
                        Clipboard.getSystemClipboard()
                                .setContent(Map.of(DataFormat.PLAIN_TEXT, text)));
        presses(KeyCode.SHORTCUT, KeyCode.V);
    }

    void drops(Path file) {
        robot.interact(() -> window.take(file));
    }

    @Override
    public void close() {
        robot.interact(stage::close);
        workspace.close();
    }
}
