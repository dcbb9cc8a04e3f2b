package backtrack.kernel.window;

import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.util.Duration;

/** Puts a window wholly on a screen, with its title bar in reach. */
public final class WindowPlacement {
    /** A guess, since a window has none until it is shown. */
    public static final int TITLE_BAR = 44;

    private static final int EDGE = 12;
    private static final Duration BETWEEN_LOOKS = Duration.millis(250);
    private static final int LOOKS = 8;

    private WindowPlacement() {}

    /** Centres a window on another, whose edge stays in sight. It is no wider than given. */
    public static void over(Window home, Stage stage, double widest) {
        double x = home.getX() + home.getWidth() / 2;
        double y = home.getY() + home.getHeight() / 2;
        Rectangle2D screen =
                Screen.getScreensForRectangle(x, y, 1, 1).stream()
                        .findFirst()
                        .orElseGet(Screen::getPrimary)
                        .getVisualBounds();
        double width = Math.min(widest, home.getWidth() - TITLE_BAR);
        centre(stage, screen, x, y, width, home.getHeight() - TITLE_BAR);
    }

    /** Centres a window on a screen, at this size or the screen's. */
    public static void centre(Stage stage, Rectangle2D screen, double width, double height) {
        double x = screen.getMinX() + screen.getWidth() / 2;
        centre(stage, screen, x, screen.getMinY() + screen.getHeight() / 2, width, height);
    }

    private static void centre(
            Stage stage, Rectangle2D screen, double x, double y, double wide, double high) {
        double width = Math.min(wide, screen.getWidth());
        double height = Math.min(high, screen.getHeight());
        stage.setWidth(width);
        stage.setHeight(height);
        put(stage, screen, new Rectangle2D(x - width / 2, y - height / 2, width, height));
    }

    /** Puts a window at the bottom right. The size is its content's, and is left as it is. */
    public static void corner(Stage stage, Rectangle2D screen, double width, double height) {
        double whole = height + TITLE_BAR;
        double x = screen.getMaxX() - width - EDGE;
        put(stage, screen, new Rectangle2D(x, screen.getMaxY() - whole, width, whole));
    }

    private static void put(Stage stage, Rectangle2D screen, Rectangle2D wanted) {
        double x = Math.min(wanted.getMinX(), screen.getMaxX() - wanted.getWidth());
        double y = Math.min(wanted.getMinY(), screen.getMaxY() - wanted.getHeight());
        stage.setX(Math.max(screen.getMinX(), x));
        stage.setY(Math.max(screen.getMinY(), y));
        hold(stage, stage.getX(), stage.getY());
    }

    /**
     * While an X11 window manager frames a new window, JavaFX reads false places for it: the
     * screen's origin, or a title bar too high. If the frame's size arrives just then, and differs
     * from the last window's, as after a maximised one, JavaFX moves the window to the false place.
     * So for its first two seconds, a window that has gone up and to the left is put back.
     */
    private static void hold(Stage stage, double x, double y) {
        Timeline looks = new Timeline(new KeyFrame(BETWEEN_LOOKS, _ -> putBack(stage, x, y)));
        looks.setCycleCount(LOOKS);
        if (stage.getProperties().put(WindowPlacement.class, looks) instanceof Timeline earlier) {
            earlier.stop();
        }
        stage.showingProperty()
                .subscribe(
                        shown -> {
                            if (shown
                                    && stage.getProperties().get(WindowPlacement.class) == looks) {
                                looks.playFromStart();
                            }
                        });
    }

    private static void putBack(Stage stage, double x, double y) {
        boolean floats = stage.isShowing() && !stage.isMaximized() && !stage.isFullScreen();
        if (floats && !stage.isIconified() && stage.getX() <= x + 1 && stage.getY() < y - 2) {
            // Some take the place for the content's, and put the title bar above it.
            double lost = y - stage.getY();
            boolean byItsBar = lost <= TITLE_BAR && x - stage.getX() <= EDGE;
            stage.setX(x);
            stage.setY(byItsBar ? y + lost : y);
        }
    }
}
