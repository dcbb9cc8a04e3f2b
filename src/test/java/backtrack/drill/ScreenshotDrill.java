package backtrack.drill;

import backtrack.ui.PngEncoder;
import backtrack.ui.WindowLauncher;
import backtrack.ui.theme.Theme;

import javafx.geometry.Bounds;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.SnapshotParameters;
import javafx.scene.control.MenuButton;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.paint.Color;
import javafx.scene.transform.Scale;
import javafx.stage.PopupWindow;
import javafx.stage.Stage;
import javafx.stage.Window;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Saves every screen of the {@link AllScreens} at 1280×720, light and dark, at scales 1 and 2.
 * Arguments: a folder, and the names of the screens if not all are wanted. {@code
 * -Dlooks=light,dark@2x} saves only those, and {@code -Dwidth} and {@code -Dheight} give another
 * size. It also lists what the {@link LegibilityCheck} finds.
 */
public final class ScreenshotDrill {
    /** Long enough for a move's animation, and for the layouts that a new theme sets off. */
    private static final int SETTLING_MILLIS = 400;

    private ScreenshotDrill() {}

    public static void main(String[] arguments) throws IOException {
        if (arguments.length == 0) {
            System.err.println("Usage: ScreenshotDrill FOLDER [SCREEN...]");
            System.exit(2);
        }
        Path folder = Files.createDirectories(Path.of(arguments[0]));
        var _ = WindowLauncher.offScreen().obstacle();
        boolean failed = false;
        for (AllScreens.Stop stop :
                AllScreens.stops(List.of(arguments).subList(1, arguments.length))) {
            try (ScreenRoute route =
                    new ScreenRoute(
                            Integer.getInteger("width", 1280), Integer.getInteger("height", 720))) {
                stop.way().accept(route);
                save(stop.name(), folder);
                System.out.println(stop.name());
            } catch (RuntimeException e) {
                System.out.println(stop.name() + ": " + e);
                failed = true;
            }
        }
        System.exit(failed ? 1 : 0);
    }

    private static void save(String screen, Path folder) throws IOException {
        for (String look :
                System.getProperty("looks", "light,light@2x,dark,dark@2x").split(",", -1)) {
            Theme theme = look.startsWith("dark") ? Theme.DARK : Theme.LIGHT;
            ScreenRoute.act(() -> restyle(theme));
            ScreenRoute.rest(SETTLING_MILLIS);
            Image picture = ScreenRoute.ask(() -> picture(look.endsWith("@2x") ? 2 : 1));
            ScreenRoute.ask(ScreenshotDrill::legibilityFaults)
                    .forEach(fault -> System.out.println(screen + ", " + look + ": " + fault));
            Files.write(folder.resolve(screen + "-" + look + ".png"), PngEncoder.encode(picture));
        }
    }

    /** A menu loses its colours if the theme changes while it is open. */
    private static void restyle(Theme theme) {
        Scene scene = ScreenRoute.front().getScene();
        List<MenuButton> open =
                scene.getRoot().lookupAll(".menu-button:showing").stream()
                        .map(MenuButton.class::cast)
                        .toList();
        open.forEach(MenuButton::hide);
        theme.apply(scene);
        scene.getRoot().applyCss();
        open.forEach(MenuButton::show);
    }

    private static List<String> legibilityFaults() {
        Scene scene = ScreenRoute.front().getScene();
        return LegibilityCheck.faults(scene.getRoot(), scene.snapshot(null));
    }

    /** The front window, with its menus and pop-ups over it. */
    private static Image picture(int scale) {
        Stage stage = ScreenRoute.front();
        ImageView window = layer(stage, stage, scale);
        Group layers = new Group(window);
        Window.getWindows().stream()
                .filter(PopupWindow.class::isInstance)
                .forEach(popup -> layers.getChildren().add(layer(popup, stage, scale)));
        SnapshotParameters whole = new SnapshotParameters();
        whole.setViewport(
                new Rectangle2D(0, 0, stage.getWidth() * scale, stage.getHeight() * scale));
        return layers.getChildren().size() == 1 ? window.getImage() : layers.snapshot(whole, null);
    }

    private static ImageView layer(Window window, Stage under, int scale) {
        Node root = window.getScene().getRoot();
        // A scroll pane keeps a picture of its contents, at the scale of the screen.
        root.lookupAll(".viewport").forEach(viewport -> viewport.setCache(false));
        SnapshotParameters scaled = new SnapshotParameters();
        scaled.setTransform(new Scale(scale, scale));
        scaled.setFill(Color.TRANSPARENT);
        ImageView layer = new ImageView(root.snapshot(scaled, null));
        Bounds bounds = root.getBoundsInParent();
        layer.setX(Math.floor((window.getX() - under.getX() + bounds.getMinX()) * scale));
        layer.setY(Math.floor((window.getY() - under.getY() + bounds.getMinY()) * scale));
        return layer;
    }
}
