package backtrack.kernel.fx;

import backtrack.kernel.protocol.WorkerRequest;
import backtrack.kernel.window.WindowPlacement;

import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.transform.Scale;
import javafx.stage.Stage;

/**
 * A cell's window on a projector. Its root is magnified where it stands, since a wrapper round it
 * would show in every event's path.
 */
final class ProjectedWindow {
    /** On a screen 768 high, this makes JavaFX's usual text as large as a slide's prose. */
    private static final double LARGEST = 2.2;

    /** The rest of the width is left to the slide's code. */
    private static final double SHARE_OF_WIDTH = 0.6;

    private ProjectedWindow() {}

    static Rectangle2D screenOf(WorkerRequest.Projector it) {
        return new Rectangle2D(it.x(), it.y(), it.width(), it.height());
    }

    /** Magnifies each scene that the stage is given, once the cell has finished sizing it. */
    static void follow(Stage stage, Rectangle2D screen) {
        stage.sceneProperty()
                .subscribe(
                        scene ->
                                Platform.runLater(
                                        () -> {
                                            if (scene != null && scene.equals(stage.getScene())) {
                                                magnify(stage, screen);
                                            }
                                        }));
    }

    private static void magnify(Stage stage, Rectangle2D screen) {
        Scene scene = stage.getScene();
        Parent root = scene.getRoot();
        Scale scale =
                (Scale)
                        root.getProperties()
                                .computeIfAbsent(ProjectedWindow.class, _ -> new Scale());
        double width =
                Math.max(
                        1,
                        Math.max(
                                root.getLayoutBounds().getMaxX(), scene.getWidth() / scale.getX()));
        double height =
                Math.max(
                        1,
                        Math.max(
                                root.getLayoutBounds().getMaxY(),
                                scene.getHeight() / scale.getX()));
        double fitting =
                Math.min(
                        SHARE_OF_WIDTH * screen.getWidth() / width,
                        (screen.getHeight() - 2 * WindowPlacement.TITLE_BAR) / height);
        double by = Math.max(1, Math.min(fitting, LARGEST * screen.getHeight() / 768));
        scale.setX(by);
        scale.setY(by);
        if (!root.getTransforms().contains(scale)) {
            root.getTransforms().add(scale);
            // A scene makes its root as large as itself, whatever the root's transform.
            Runnable fit =
                    () ->
                            root.resize(
                                    scene.getWidth() / scale.getX(),
                                    scene.getHeight() / scale.getY());
            scene.widthProperty().subscribe((_, _) -> fit.run());
            scene.heightProperty().subscribe((_, _) -> fit.run());
        }
        stage.setWidth(width * by + WindowPlacement.TITLE_BAR / 4.0);
        stage.setHeight(height * by + WindowPlacement.TITLE_BAR);
        WindowPlacement.corner(
                stage, screen, stage.getWidth(), height * by + WindowPlacement.TITLE_BAR);
    }
}
