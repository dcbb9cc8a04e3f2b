// Make a clock for a timed puzzle.
//
// `label` shows the seconds that are left, as in "3 s", from the start. Pressing `start`
// plays `clock`, which ticks once a second, and each tick takes one second off.
//
// When no second is left, the label says "Time is up" in place of "0 s", and the clock
// stops. From then on, `start` does nothing. `seconds` is at least 1.

import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.util.Duration;

class Countdown {
    final Label label = new Label();
    final Button start = new Button("Start");
    final HBox page = new HBox(12, start, label);
    final Timeline clock = new Timeline();

    Countdown(int seconds) {
        // TODO: add any fields and methods that you need.
    }
}
