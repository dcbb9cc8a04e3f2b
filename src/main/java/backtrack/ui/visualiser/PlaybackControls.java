package backtrack.ui.visualiser;

import static backtrack.ui.theme.CommonControls.label;

import backtrack.search.playback.Playback;
import backtrack.search.playback.Playback.Stride;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.Icon;
import backtrack.ui.theme.SegmentedChoice;
import backtrack.ui.theme.Shortcut;

import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

import java.util.List;

/** The controls under the board: the scrub bar, play and step, the stride and the speed. */
final class PlaybackControls extends VBox {
    private static final double STRIDE_WIDTH = 45;

    private final PlaybackTimer player;
    private final ScrubBar scrub;
    private final Button play;
    private final SegmentedChoice<Stride> strides;
    final PositionField position;
    private final Label by = label("Step by", "muted", "caption-label");
    private final Label fast = label("Speed", "muted", "caption-label");
    private boolean showsPause;
    private List<Stride> offered = List.of();

    PlaybackControls(PlaybackTimer player, RunMarks marks) {
        this.player = player;
        getStyleClass().add("transport");
        scrub = new ScrubBar(player, marks);
        position = new PositionField(player, this::focusScrubBar);
        play = Icon.PLAY.button(Shortcut.PLAY.tip(), player::toggle, "accent", "play");
        Button start = Icon.REWIND.button("Back to the start", () -> player.go(it -> it.seek(0)));
        Button back = Icon.PREVIOUS.button(Shortcut.STEP_BACK.tip(), player::back, "step-back");
        Button forward =
                Icon.NEXT.button(Shortcut.STEP_FORWARD.tip(), player::forward, "step-forward");
        strides =
                new SegmentedChoice<>(
                        List.of(Stride.values()), CommonControls::styleOf, player::setStride);
        strides.select(player.stride());
        Slider speed = new Slider(0, 1, player.throttle());
        speed.getStyleClass().addAll("speed", "small");
        speed.setBlockIncrement(0.05);
        speed.setAccessibleText("Speed");
        speed.valueProperty().addListener((_, _, value) -> player.setThrottle(value.doubleValue()));
        List.of(by, fast).forEach(it -> it.setMinWidth(USE_PREF_SIZE));
        HBox row =
                CommonControls.hbox(
                        "buttons", start, back, play, forward, by, strides, fast, speed);
        row.setMinWidth(0);
        widthProperty().subscribe(this::fit);
        HBox.setHgrow(scrub, Priority.ALWAYS);
        getChildren().addAll(new HBox(scrub, position), row);
    }

    void focusScrubBar() {
        scrub.requestFocus();
    }

    private void fit() {
        double room = getWidth() - STRIDE_WIDTH * offered.size();
        CommonControls.showIf(offered.size() > 1, strides);
        CommonControls.showIf(offered.size() > 1 && room > 340, by);
        CommonControls.showIf(room > 285, fast);
    }

    void show(Playback playback, boolean withFigures) {
        scrub.show(playback);
        if (!withFigures) {
            return;
        }
        if (showsPause != player.isPlaying()) {
            showsPause = player.isPlaying();
            play.setGraphic((showsPause ? Icon.PAUSE : Icon.PLAY).node());
        }
        offered = playback.strides();
        strides.offer(offered);
        fit();
        strides.select(playback.stride(player.stride()));
        position.show(playback);
    }
}
