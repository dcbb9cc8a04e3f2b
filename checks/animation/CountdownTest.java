import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.event.ActionEvent;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

import support.Example;
import support.Screen;

import java.util.List;

@ExtendWith(Screen.class)
class CountdownTest {
    private Countdown timer;
    private Example example;

    @Test
    void showsTheSecondsAndWaits() {
        open(3, "");
        example.expect("the label says", "3 s", timer.label.getText());
        example.expect("the clock is playing:", false, isPlaying());
    }

    @Test
    void startPlaysAClockThatTicksOnceASecond() {
        open(3, ", and press Start");
        example.perform(() -> Screen.click(timer.start));
        example.expect("the clock is playing:", true, isPlaying());
        double round = timer.clock.getCycleDuration().toMillis();
        timer.clock.stop();
        example.expect("a round of the clock, in milliseconds, takes", 1000.0, round);
    }

    @Test
    void eachTickTakesASecondOff() {
        open(5, ", press Start, and let the clock tick twice");
        run(2);
        timer.clock.stop();
        example.expect("the label says", "3 s", timer.label.getText());
    }

    @Test
    void stopsWhenTheTimeIsUp() {
        for (int seconds : List.of(1, 4)) {
            open(seconds, ", press Start, and let the clock tick for as long as it plays");
            run(seconds + 2);
            example.expect("the label says", "Time is up", timer.label.getText());
            example.expect("the clock is playing:", false, isPlaying());
        }
    }

    @Test
    void startDoesNothingOnceTheTimeIsUp() {
        open(2, ", let the time run out, and press Start again");
        run(2);
        run(0);
        example.expect("the clock is playing:", false, isPlaying());
        example.expect("the label says", "Time is up", timer.label.getText());
    }

    private void open(int seconds, String then) {
        example = Example.of("Make a Countdown of %s" + then + ".", seconds);
        timer = example.run(() -> new Countdown(seconds));
        Screen.show(timer.page);
    }

    /** Presses Start, and does what the clock would do, without waiting for it. */
    private void run(int ticks) {
        example.perform(() -> Screen.click(timer.start));
        for (int tick = 1; tick <= ticks && isPlaying(); tick++) {
            for (KeyFrame frame : timer.clock.getKeyFrames()) {
                if (frame.getOnFinished() == null) continue;
                example.perform(() -> frame.getOnFinished().handle(new ActionEvent()));
            }
            if (tick == timer.clock.getCycleCount()) timer.clock.stop();
        }
    }

    private boolean isPlaying() {
        return timer.clock.getStatus() == Animation.Status.RUNNING;
    }
}
