package backtrack.ui.game;

import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.scene.control.Label;
import javafx.util.Duration;

import java.util.concurrent.TimeUnit;

/** The time spent on a game. */
final class GameClock extends Label {
    /** So that a crash loses little of the time. */
    private static final int SAVE_EVERY_SECONDS = 15;

    private final Timeline ticking = new Timeline(new KeyFrame(Duration.millis(250), _ -> tick()));
    private final Runnable save;
    private long bankedNanos;
    private long since;
    private long shown;
    private boolean running;

    GameClock(long seconds, Runnable save) {
        this.save = save;
        getStyleClass().add("clock");
        bankedNanos = TimeUnit.SECONDS.toNanos(seconds);
        shown = seconds;
        setText(GameLabels.time(seconds));
        ticking.setCycleCount(Animation.INDEFINITE);
    }

    long seconds() {
        return TimeUnit.NANOSECONDS.toSeconds(nanos());
    }

    private long nanos() {
        return bankedNanos + (running ? System.nanoTime() - since : 0);
    }

    void runIf(boolean wanted) {
        bankedNanos = nanos();
        since = System.nanoTime();
        running = wanted;
        setText(GameLabels.time(seconds()));
        if (wanted) {
            ticking.play();
        } else {
            ticking.stop();
        }
    }

    private void tick() {
        if (seconds() != shown) {
            shown = seconds();
            setText(GameLabels.time(shown));
            if (shown % SAVE_EVERY_SECONDS == 0) {
                save.run();
            }
        }
    }
}
