package backtrack.kernel.fx;

import backtrack.kernel.protocol.WorkerReply;
import backtrack.kernel.protocol.WorkerRequest;
import backtrack.kernel.window.WindowPlacement;

import javafx.application.Platform;
import javafx.collections.ListChangeListener;
import javafx.geometry.Insets;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.layout.StackPane;
import javafx.stage.Modality;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.Window;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** JavaFX inside the worker. It starts only when a cell first mentions it. */
public final class CellWindow {
    private CellWindow() {}

    /**
     * Starts the toolkit, and tells whenever a window opens, moves sideways or closes.
     *
     * @param projector is asked as each window opens
     */
    public static void start(
            Consumer<WorkerReply.Windows> listener,
            Supplier<Optional<WorkerRequest.Projector>> projector) {
        Runnable tell = () -> listener.accept(span());
        ListChangeListener<Window> watch =
                change -> {
                    while (isOnScreen() && change.next()) {
                        for (Window window : change.getAddedSubList()) {
                            Optional<Rectangle2D> room =
                                    projector.get().map(ProjectedWindow::screenOf);
                            tuckAway(window, room.orElse(Screen.getPrimary().getVisualBounds()));
                            if (window instanceof Stage stage) {
                                room.ifPresent(it -> ProjectedWindow.follow(stage, it));
                                // It is another program's window, so a click on the notebook would
                                // bury it.
                                stage.setAlwaysOnTop(true);
                                stage.xProperty().subscribe(tell);
                                stage.widthProperty().subscribe(tell);
                            }
                        }
                    }
                    tell.run();
                };
        prepare();
        Platform.runLater(() -> Window.getWindows().addListener(watch));
    }

    /** Starts the toolkit and loads a control's styles, with no window. */
    public static void warmUp() {
        prepare();
        Platform.runLater(CellWindow::loadControls);
    }

    /** Has JavaFX load its styles and fonts, which would otherwise count against a cell's time. */
    public static Button loadControls() {
        Button button = new Button("Ready");
        show(button, false);
        return button;
    }

    private static void prepare() {
        Platform.setImplicitExit(false);
        try {
            Platform.startup(() -> {});
        } catch (IllegalStateException _) {
            // It is running already.
        }
    }

    private static WorkerReply.Windows span() {
        List<Window> placed =
                Window.getWindows().stream()
                        .filter(
                                it ->
                                        isOnScreen()
                                                && it instanceof Stage stage
                                                && stage.getModality() == Modality.NONE)
                        .toList();
        return new WorkerReply.Windows(
                !Window.getWindows().isEmpty(),
                placed.stream().mapToDouble(Window::getX).min().orElse(Double.NaN),
                placed.stream()
                        .mapToDouble(it -> it.getX() + it.getWidth())
                        .max()
                        .orElse(Double.NaN));
    }

    /** Nodes on screen may be touched by one thread only, so cells that use them run there. */
    public static <T> T call(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, Platform::runLater).join();
    }

    /** Whether this is the pane that {@link #show} puts round a node. */
    public static boolean isFrame(Object place) {
        return place instanceof StackPane pane && pane.getUserData() == CellWindow.class;
    }

    public static boolean isOnScreen() {
        return !"Headless".equals(System.getProperty("glass.platform"));
    }

    /** What is in the cells' window, if that is open with no display to show it. */
    public static Optional<Scene> unseen() {
        return isOnScreen() ? Optional.empty() : stage().map(Stage::getScene);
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
    public static void show(Node node, boolean open) {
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

    /**
     * Puts a window that is about to open at the bottom right, where the notebook makes room for
     * it. A dialog keeps its place, as does a window that was given one.
     */
    static void tuckAway(Window window, Rectangle2D screen) {
        if (window instanceof Stage stage
                && stage.getModality() == Modality.NONE
                && stage.getScene() != null
                && Double.isNaN(stage.getX())
                && Double.isNaN(stage.getY())) {
            Scene scene = stage.getScene();
            Parent root = scene.getRoot();
            root.applyCss();
            double width = known(stage.getWidth(), scene.getWidth(), root.prefWidth(-1));
            double height = known(stage.getHeight(), scene.getHeight(), root.prefHeight(-1));
            WindowPlacement.corner(stage, screen, Math.max(width, stage.getMinWidth()), height);
        }
    }

    /** The first of these lengths that has been set. */
    private static double known(double... lengths) {
        return Arrays.stream(lengths).filter(length -> length > 0).findFirst().orElse(0);
    }
}
