package backtrack.kernel;

import javafx.application.Platform;
import javafx.collections.ListChangeListener;
import javafx.geometry.Insets;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.layout.StackPane;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.Window;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** JavaFX inside the worker. It starts only when a cell first mentions it. */
final class CellWindow {
    /** A guess, since a window has none until it is shown. */
    private static final int TITLE_BAR = 44;

    private CellWindow() {}

    /** Starts the toolkit, and tells whenever the first window opens or the last one closes. */
    static void start(Consumer<Boolean> windowsOpen) {
        Platform.setImplicitExit(false);
        Platform.startup(
                () ->
                        Window.getWindows()
                                .addListener(
                                        (ListChangeListener<Window>)
                                                change ->
                                                        windowsOpen.accept(
                                                                !change.getList().isEmpty())));
    }

    /** Nodes on screen may be touched by one thread only, so cells that use them run there. */
    static <T> T call(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, Platform::runLater).join();
    }

    /** Whether this is the pane that {@link #show} puts round a node. */
    static boolean isFrame(Object place) {
        return place instanceof StackPane pane && pane.getUserData() == CellWindow.class;
    }

    static boolean isOnScreen() {
        return !"Headless".equals(System.getProperty("glass.platform"));
    }

    /** What is in the cells' window, if that is open with no display to show it. */
    static Optional<Scene> unseen() {
        return isOnScreen() ? Optional.empty() : call(() -> stage().map(Stage::getScene));
    }

    private static Optional<Stage> stage() {
        return Window.getWindows().stream()
                .filter(window -> window.getUserData() == CellWindow.class)
                .map(Stage.class::cast)
                .findFirst();
    }

    /**
     * Puts a node in the cells' one window. A replay gives it a scene and lays it out all the same,
     * so that later cells find it as they would have.
     */
    static void show(Node node, boolean open) {
        StackPane frame = new StackPane(node);
        frame.setUserData(CellWindow.class);
        frame.setPadding(new Insets(16));
        Scene scene = new Scene(frame);
        if (!open) {
            frame.applyCss();
            frame.autosize();
            frame.layout();
            return;
        }
        Stage stage = stage().orElseGet(Stage::new);
        stage.setUserData(CellWindow.class);
        stage.setTitle("Your window");
        stage.setMinWidth(240);
        if (!isOnScreen()) {
            keepInside(stage, frame);
        }
        stage.setScene(scene);
        stage.sizeToScene();
        if (isOnScreen() && !stage.isShowing()) {
            tuckAway(stage, frame);
        }
        stage.show();
        stage.toFront();
    }

    /** The headless platform throws when it resizes a window that passes its screen's edge. */
    private static void keepInside(Stage stage, StackPane frame) {
        Rectangle2D screen = Screen.getPrimary().getBounds();
        frame.setMinSize(0, 0);
        frame.setMaxSize(screen.getWidth(), screen.getHeight());
        stage.setX(screen.getMinX());
        stage.setY(screen.getMinY());
    }

    /** Bottom right, over the search tree, it hides neither the lesson nor much of the board. */
    private static void tuckAway(Stage stage, StackPane frame) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        frame.applyCss();
        double width = Math.max(stage.getMinWidth(), frame.prefWidth(-1));
        stage.setX(Math.max(screen.getMinX(), screen.getMaxX() - width - 12));
        stage.setY(Math.max(screen.getMinY(), screen.getMaxY() - frame.prefHeight(-1) - TITLE_BAR));
    }
}
