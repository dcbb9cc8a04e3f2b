package backtrack.ui.theme;

import static backtrack.ui.notebook.NotebookWindowUser.fx;
import static backtrack.ui.notebook.NotebookWindowUser.soon;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.ui.notebook.NotebookWindowUser;

import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.robot.Robot;
import javafx.stage.Stage;
import javafx.stage.Window;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Presses keys by the names that the table gives them, and clicks at places on the screen, so that
 * whatever has the keyboard or lies on top gets the input. It waits for no pulse, and so is quick.
 */
public final class RobotUser {
    private final Robot robot = fx(Robot::new);
    public final Stage stage;

    public RobotUser(Window window) {
        stage = (Stage) window;
    }

    /** At the window whose title has these words, once it has opened. */
    public static RobotUser at(String title) {
        soon(() -> assertThat(window(title)).as(title).isPresent());
        return new RobotUser(window(title).orElseThrow());
    }

    public static Optional<Stage> window(String title) {
        return fx(
                () ->
                        Window.getWindows().stream()
                                .filter(Stage.class::isInstance)
                                .map(Stage.class::cast)
                                .filter(it -> String.valueOf(it.getTitle()).contains(title))
                                .findFirst());
    }

    /** Does something on the window's thread, and then lays the window out. */
    public void does(Runnable action) {
        var _ =
                fx(
                        () -> {
                            action.run();
                            return true;
                        });
        var _ =
                fx(
                        () -> {
                            stage.getScene().getRoot().applyCss();
                            stage.getScene().getRoot().layout();
                            return true;
                        });
    }

    /** Of a kind of key, it presses one: the right arrow, 2 or B. */
    public void presses(String... names) {
        for (String name : names) {
            for (String chord : name.split(" then ", -1)) {
                List<KeyCode> keys =
                        Stream.of(chord.split("\\+", -1)).map(RobotUser::code).toList();
                keys.forEach(key -> does(() -> robot.keyPress(key)));
                does(() -> keys.reversed().forEach(robot::keyRelease));
            }
        }
    }

    /** Presses an input's keys, or if it is the mouse's, does this. */
    public void gives(ShortcutInput input, Runnable withMouse) {
        if (input.isMouse()) {
            withMouse.run();
        } else {
            presses(input.name());
        }
    }

    private static KeyCode code(String name) {
        return switch (name) {
            case "Shortcut" -> ShortcutInput.ON_MAC ? KeyCode.META : KeyCode.CONTROL;
            case "Arrows" -> KeyCode.RIGHT;
            case "Digit" -> KeyCode.DIGIT2;
            case "Letter" -> KeyCode.B;
            default -> KeyCode.getKeyCode(name);
        };
    }

    /** For a key whose effect needs a desktop: whether the window took it for a command. */
    public boolean isObeyed(String key) {
        List<KeyCode> unused = new ArrayList<>();
        EventHandler<KeyEvent> note = it -> unused.add(it.getCode());
        does(() -> stage.addEventHandler(KeyEvent.KEY_PRESSED, note));
        presses(key);
        does(() -> stage.removeEventHandler(KeyEvent.KEY_PRESSED, note));
        return unused.stream().allMatch(KeyCode::isModifierKey);
    }

    public void pointsAt(Point2D onScreen) {
        does(() -> robot.mouseMove(onScreen));
    }

    public void clicks(Point2D onScreen) {
        assertThat(
                        fx(() ->
                                        new Rectangle2D(
                                                stage.getX(),
                                                stage.getY(),
                                                stage.getWidth(),
                                                stage.getHeight()))
                                .contains(onScreen))
                .as("whether %s is in the window", onScreen)
                .isTrue();
        does(
                () -> {
                    robot.mouseMove(onScreen);
                    robot.mouseClick(MouseButton.PRIMARY);
                });
    }

    /** The headless robot's clicks know nothing of the keyboard, so Shift is added on the way. */
    public void clicksWithShift(Point2D onScreen) {
        EventHandler<MouseEvent> shift =
                click -> {
                    if (!click.isShiftDown()) {
                        click.consume();
                        Event.fireEvent(
                                click.getTarget(),
                                new MouseEvent(
                                        MouseEvent.MOUSE_CLICKED,
                                        click.getSceneX(),
                                        click.getSceneY(),
                                        click.getScreenX(),
                                        click.getScreenY(),
                                        MouseButton.PRIMARY,
                                        1,
                                        true,
                                        false,
                                        false,
                                        false,
                                        false,
                                        false,
                                        false,
                                        false,
                                        false,
                                        true,
                                        click.getPickResult()));
                    }
                };
        does(() -> stage.addEventFilter(MouseEvent.MOUSE_CLICKED, shift));
        clicks(onScreen);
        does(() -> stage.removeEventFilter(MouseEvent.MOUSE_CLICKED, shift));
    }

    public void clicks(Node node) {
        clicks(middleOf(node));
    }

    public void clicks(String selector) {
        clicks(find(selector));
    }

    public static Point2D middleOf(Node node) {
        Bounds bounds = fx(() -> node.localToScreen(node.getLayoutBounds()));
        return new Point2D(bounds.getCenterX(), bounds.getCenterY());
    }

    /** The visible nodes that match. */
    public List<Node> all(String selector) {
        return fx(
                () ->
                        stage.getScene().getRoot().lookupAll(selector).stream()
                                .filter(
                                        node ->
                                                CommonControls.lineage(node)
                                                        .allMatch(Node::isVisible))
                                .toList());
    }

    public boolean shows(String selector) {
        return !all(selector).isEmpty();
    }

    public Node find(String selector) {
        return find(selector, _ -> true);
    }

    /** Waits for a visible node whose words pass a test. */
    public Node find(String selector, Predicate<String> words) {
        Supplier<Optional<Node>> search =
                () ->
                        all(selector).stream()
                                .filter(it -> words.test(fx(() -> NotebookWindowUser.words(it))))
                                .findFirst();
        soon(() -> assertThat(search.get()).as(selector).isPresent());
        return search.get().orElseThrow();
    }

    public String reads(String selector) {
        Node node = find(selector);
        return fx(() -> NotebookWindowUser.words(node));
    }

    public void sees(String selector, String words) {
        soon(() -> assertThat(reads(selector)).contains(words));
    }

    public void focuses(String selector) {
        does(find(selector)::requestFocus);
    }

    /** Gives it the keyboard by Tab, which a window can tell from any other way. */
    public void tabsTo(String selector) {
        focuses(selector);
        presses("Shift+Tab", "Tab");
        assertThat(hasKeyboardIn(selector)).as(selector).isTrue();
    }

    public boolean hasKeyboardIn(String selector) {
        return all(selector).stream().anyMatch(node -> fx(() -> CommonControls.hasKeyboard(node)));
    }
}
