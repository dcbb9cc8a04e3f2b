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
    private int left;

    Countdown(int seconds) {
        left = seconds;
        label.setText(left + " s");
        clock.getKeyFrames().add(new KeyFrame(Duration.millis(1000), event -> tick()));
        clock.setCycleCount(Animation.INDEFINITE);
        start.setOnAction(event -> begin());
    }

    void begin() {
        if (left > 0) clock.play();
    }

    void tick() {
        left--;
        label.setText(left == 0 ? "Time is up" : left + " s");
        if (left == 0) clock.stop();
    }
}
