package support;

import javafx.application.Platform;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.PickResult;
import javafx.scene.layout.StackPane;

import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;

import java.lang.reflect.Method;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * Real JavaFX nodes and events, with no display. Under {@code @ExtendWith(Screen.class)} a whole
 * test runs on the JavaFX thread. A test that must wait for another thread goes without that, and
 * uses {@link #call} and {@link #eventually}.
 */
public final class Screen implements InvocationInterceptor, BeforeAllCallback {
    static {
        System.setProperty("glass.platform", "Headless");
        System.setProperty("prism.order", "sw");
        Platform.setImplicitExit(false);
        try {
            Platform.startup(() -> {});
        } catch (IllegalStateException _) {
            // An earlier test started it.
        }
    }

    /** JavaFX loads its styles and fonts now, and not in the first test's time. */
    @Override
    public void beforeAll(ExtensionContext all) {
        var _ = show(new Button("Ready"));
    }

    @Override
    public void interceptTestMethod(
            Invocation<Void> test, ReflectiveInvocationContext<Method> method, ExtensionContext all)
            throws Throwable {
        onJavaFx(test);
    }

    private static <T> T onJavaFx(Invocation<T> work) throws Throwable {
        if (Platform.isFxApplicationThread()) {
            return work.proceed();
        }
        CompletableFuture<T> result = new CompletableFuture<>();
        Platform.runLater(
                () -> {
                    try {
                        result.complete(work.proceed());
                    } catch (Throwable thrown) {
                        result.completeExceptionally(thrown);
                    }
                });
        try {
            return result.get();
        } catch (ExecutionException e) {
            throw e.getCause();
        }
    }

    /** Does some work on the JavaFX thread, and waits for its result. */
    public static <T> T call(Supplier<T> work) {
        try {
            return onJavaFx(work::get);
        } catch (RuntimeException | Error thrown) {
            throw thrown;
        } catch (Throwable thrown) {
            throw new IllegalStateException(thrown);
        }
    }

    /** Asks on the JavaFX thread until the answer is yes, for at most three seconds. */
    public static boolean eventually(BooleanSupplier question) {
        for (int asked = 0; asked < 600; asked++) {
            if (call(question::getAsBoolean)) {
                return true;
            }
            LockSupport.parkNanos(5_000_000);
        }
        return false;
    }

    /**
     * Fails the example if this is the JavaFX thread. Call it from the slow work that you hand in.
     */
    public static void expectBackground(Example example) {
        if (Platform.isFxApplicationThread()) {
            example.advice(
                            "work-on-ui-thread",
                            "While the JavaFX thread works, the window cannot draw or answer a"
                                    + " click. Do the work on another thread, and hand its result"
                                    + " back with `Platform.runLater`.")
                    .fail("the slow work runs on another thread", "it ran on the JavaFX thread");
        }
    }

    /** Puts a node in a scene, and styles it and lays it out, as a window would. */
    public static <T extends Node> T show(T node) {
        return call(
                () -> {
                    Parent root = new Scene(new StackPane(node)).getRoot();
                    root.applyCss();
                    root.autosize();
                    root.layout();
                    return node;
                });
    }

    /** Clicks a node that is in a scene, with every event of a real click. They bubble. */
    public static void click(Node node) {
        click(node, MouseButton.PRIMARY);
    }

    /** The same, with any button of the mouse. */
    public static void click(Node node, MouseButton button) {
        if (node instanceof ButtonBase) {
            // A button gets its handlers with its skin.
            call(
                    () -> {
                        node.applyCss();
                        return node;
                    });
        }
        for (EventType<MouseEvent> type :
                List.of(
                        MouseEvent.MOUSE_PRESSED,
                        MouseEvent.MOUSE_RELEASED,
                        MouseEvent.MOUSE_CLICKED)) {
            fire(node, () -> mouse(node, type, button));
        }
    }

    /** Presses and releases a key while a node has the focus. A digit or letter is typed too. */
    public static void press(Node node, KeyCode key) {
        String text = key.isDigitKey() || key.isLetterKey() ? key.getChar() : "";
        fire(node, () -> key(KeyEvent.KEY_PRESSED, text, key));
        if (!text.isEmpty()) {
            fire(node, () -> key(KeyEvent.KEY_TYPED, text, key));
        }
        fire(node, () -> key(KeyEvent.KEY_RELEASED, text, key));
    }

    private static void fire(Node node, Supplier<Event> event) {
        call(
                () -> {
                    if (!node.isDisabled()) {
                        node.fireEvent(event.get());
                    }
                    return node;
                });
    }

    private static KeyEvent key(EventType<KeyEvent> type, String text, KeyCode key) {
        String typed = text.toLowerCase(Locale.ROOT);
        return new KeyEvent(type, typed, typed, key, false, false, false, false);
    }

    private static MouseEvent mouse(Node node, EventType<MouseEvent> type, MouseButton button) {
        var bounds = node.localToScene(node.getLayoutBounds());
        double x = bounds.getCenterX();
        double y = bounds.getCenterY();
        boolean down = type == MouseEvent.MOUSE_PRESSED;
        return new MouseEvent(
                type,
                x,
                y,
                x,
                y,
                button,
                1,
                /* shiftDown= */ false,
                /* controlDown= */ false,
                /* altDown= */ false,
                /* metaDown= */ false,
                down && button == MouseButton.PRIMARY,
                down && button == MouseButton.MIDDLE,
                down && button == MouseButton.SECONDARY,
                /* synthesized= */ false,
                /* popupTrigger= */ false,
                /* stillSincePress= */ true,
                new PickResult(node, x, y));
    }
}
