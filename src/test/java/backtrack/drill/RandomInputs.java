package backtrack.drill;

import static javafx.scene.input.KeyCode.ALT;
import static javafx.scene.input.KeyCode.CONTROL;
import static javafx.scene.input.KeyCode.SHIFT;

import javafx.event.Event;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;
import javafx.stage.PopupWindow;
import javafx.stage.Stage;
import javafx.stage.Window;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** Makes up what the {@link RandomInputDrill} does next. It is used on JavaFX's thread. */
final class RandomInputs {
    /** An action, which can be told before it is done, in case it never returns. */
    record Action(String name, Runnable deed) {}

    private static final List<KeyCode> KEYS =
            Stream.of(
                            """
                            ENTER ENTER SPACE SPACE TAB TAB ESCAPE BACK_SPACE DELETE HOME END
                            LEFT RIGHT RIGHT UP DOWN DOWN PAGE_UP PAGE_DOWN PAGE_DOWN PERIOD SLASH
                            F1 F5 F6 F7 F8 F9 F10 A B C E F H K N O P S T V X Y Z Z
                            DIGIT0 DIGIT1 DIGIT2 DIGIT4 DIGIT9\
                            """
                                    .split("\\s"))
                    .map(KeyCode::valueOf)
                    .toList();

    private static final List<List<KeyCode>> MODIFIERS =
            List.of(List.of(SHIFT), List.of(CONTROL), List.of(CONTROL, SHIFT), List.of(ALT));

    private static final List<String> TEXTS =
            List.of(
                    "queen",
                    "List.",
                    "solve(",
                    "}",
                    "\"",
                    "/* <1>",
                    "12",
                    "-1",
                    "é́ İ 👑 שלום",
                    "<b>%s</b> `",
                    "int n = 6;\n\tn * n\r\n",
                    "while (true) {}",
                    "IO.readln()",
                    "    " + "1 + ".repeat(60),
                    "queens-5-1",
                    "sudoku-4_1e2b3e4",
                    "AABB\nAABB\nCCDD\nCCDD");

    private final Robot robot = new Robot();
    private final Random random;

    RandomInputs(long seed) {
        random = new Random(seed);
    }

    Action next() {
        int roll = random.nextInt(100);
        if (roll < 30) {
            Node control = pick(controls());
            Point2D at = on(control);
            return new Action("click " + control, () -> click(at, MouseButton.PRIMARY, 1));
        } else if (roll < 42) {
            Point2D at = anywhere();
            MouseButton button = roll < 39 ? MouseButton.PRIMARY : MouseButton.SECONDARY;
            int times = 1 + random.nextInt(2);
            return new Action(times + " × " + button + " at " + at, () -> click(at, button, times));
        } else if (roll < 49) {
            Point2D from = anywhere();
            Point2D to = anywhere();
            return new Action("drag from " + from + " to " + to, () -> drag(from, to));
        } else if (roll < 57) {
            Point2D at = anywhere();
            int notches = random.nextInt(-20, 21);
            return new Action("scroll " + notches + " at " + at, () -> scroll(at, notches));
        } else if (roll < 88) {
            List<KeyCode> keys = new ArrayList<>(roll < 77 ? List.of() : pick(MODIFIERS));
            keys.add(pick(KEYS));
            return new Action("press " + keys, () -> press(keys));
        } else if (roll < 98) {
            String text = pick(TEXTS);
            String shown = text.replaceAll("\\R", "⏎");
            return roll < 94
                    ? new Action("type " + shown, () -> type(text))
                    : new Action("paste " + shown, () -> paste(text));
        }
        // The headless platform throws if a window is drawn past the foot of its screen.
        int height = random.nextInt(560, 900);
        return new Action(
                "resize to a height of " + height, () -> ScreenRoute.front().setHeight(height));
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** What can be clicked in the open menu, or else in the front window. */
    private static List<Node> controls() {
        Window last = Window.getWindows().getLast();
        Parent root =
                (last instanceof PopupWindow ? last : ScreenRoute.front()).getScene().getRoot();
        List<Node> found = new ArrayList<>(List.of(root));
        collect(root, found);
        return found;
    }

    private static void collect(Node node, List<Node> found) {
        // The list of lessons would lead away at once from nearly every screen.
        if (!node.isVisible() || node.isDisabled() || node.getStyleClass().contains("entries")) {
            return;
        }
        Bounds where = node.localToScene(node.getLayoutBounds());
        if ((node.isFocusTraversable() || node.getOnMouseClicked() != null)
                && where.intersects(node.getScene().getRoot().getLayoutBounds())) {
            found.add(node);
        }
        if (node instanceof Parent parent) {
            parent.getChildrenUnmodifiable().forEach(child -> collect(child, found));
        }
    }

    private Point2D within(Bounds box) {
        return new Point2D(
                Math.rint(box.getMinX() + random.nextDouble() * box.getWidth()),
                Math.rint(box.getMinY() + random.nextDouble() * box.getHeight()));
    }

    /** A control may be partly scrolled away, and the headless robot fails outside a window. */
    private Point2D on(Node control) {
        Point2D at = within(control.localToScreen(control.getLayoutBounds()));
        Window window = control.getScene().getWindow();
        return new Point2D(
                Math.max(
                        window.getX() + 1,
                        Math.min(at.getX(), window.getX() + window.getWidth() - 2)),
                Math.max(
                        window.getY() + 1,
                        Math.min(at.getY(), window.getY() + window.getHeight() - 2)));
    }

    private Point2D anywhere() {
        Parent root = ScreenRoute.front().getScene().getRoot();
        return within(root.localToScreen(root.getLayoutBounds()));
    }

    private void click(Point2D at, MouseButton button, int times) {
        robot.mouseMove(at);
        for (int time = 0; time < times; time++) {
            robot.mouseClick(button);
        }
    }

    private void drag(Point2D from, Point2D to) {
        robot.mouseMove(from);
        robot.mousePress(MouseButton.PRIMARY);
        robot.mouseMove(from.midpoint(to));
        robot.mouseMove(to);
        robot.mouseRelease(MouseButton.PRIMARY);
    }

    private void scroll(Point2D at, int notches) {
        robot.mouseMove(at);
        robot.mouseWheel(notches);
    }

    private void press(List<KeyCode> keys) {
        keys.forEach(robot::keyPress);
        keys.reversed().forEach(robot::keyRelease);
    }

    /** The robot has no keys for most characters. */
    private static void type(String text) {
        Stage stage = ScreenRoute.front();
        for (String character : text.codePoints().mapToObj(Character::toString).toList()) {
            Node target = stage.getScene().getFocusOwner();
            Event.fireEvent(
                    target == null ? stage.getScene() : target,
                    new KeyEvent(
                            KeyEvent.KEY_TYPED,
                            character,
                            "",
                            KeyCode.UNDEFINED,
                            false,
                            false,
                            false,
                            false));
        }
    }

    private void paste(String text) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
        press(List.of(CONTROL, KeyCode.V));
    }
}
