package backtrack.ui.visualiser;

import static backtrack.ui.theme.CommonControls.number;
import static backtrack.ui.theme.CommonControls.styled;

import backtrack.search.playback.JumpTarget;
import backtrack.search.playback.Playback;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.Icon;
import backtrack.ui.theme.Shortcut;

import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;

import java.util.Optional;

/** The number of the move on show, which can be typed over, and the way back from a jump. */
final class PositionField extends HBox {
    private static final double DIGIT_WIDTH = 7.5;

    private final PlaybackTimer player;
    private final Runnable done;
    private final Button undo;
    private final Button position;
    private final TextField typed = styled(new TextField(), "typed-move");
    private final StackPane place;

    /** The action takes the keyboard back after the typing. */
    PositionField(PlaybackTimer player, Runnable done) {
        this.player = player;
        this.done = done;
        getStyleClass().add("position-field");
        undo = Icon.UNDO.button(Shortcut.UNDO_JUMP.tip(), this::undoJump, "undo-jump");
        position = CommonControls.button("", this::ask, "quiet", "muted", "position");
        position.setTooltip(new Tooltip(Shortcut.GO_TO_MOVE.tip()));
        position.visibleProperty().bind(typed.visibleProperty().not());
        typed.setVisible(false);
        typed.setPrefWidth(0);
        typed.setTextFormatter(
                new TextFormatter<String>(
                        it -> it.getControlNewText().matches("[\\d,]{0,11}") ? it : null));
        typed.setOnAction(_ -> enter());
        typed.setOnKeyPressed(
                key -> {
                    if (key.getCode() == KeyCode.ESCAPE) {
                        done.run();
                    }
                });
        typed.focusedProperty().subscribe(typed::setVisible);
        place = new StackPane(position, typed);
        getChildren().addAll(undo, place);
        setMinWidth(USE_PREF_SIZE);
    }

    private void undoJump() {
        done.run();
        player.undoJump();
    }

    void show(Playback playback) {
        String all = number(last(playback));
        position.setText(number(count(playback, playback.place())) + " / " + all);
        position.setAccessibleText(unit(playback) + " " + position.getText().replace("/", "of"));
        // The scrub bar beside it must keep its length while it is dragged.
        place.setPrefWidth(Math.max(64, DIGIT_WIDTH * (2 * all.length() + 3) + 6));
        undo.setVisible(playback.beforeJump().isPresent());
        wayBack(playback).ifPresent(undo::setAccessibleText);
    }

    /** Such as "Back to move 71", if a jump can be undone. */
    static Optional<String> wayBack(Playback playback) {
        return playback.beforeJump()
                .map(it -> "Back to " + unit(playback) + " " + number(count(playback, it)));
    }

    /** A run with no search is counted in steps. */
    static String unit(Playback playback) {
        return playback.moves().size() == 0 ? "step" : "move";
    }

    private static int count(Playback playback, JumpTarget.Place place) {
        return playback.moves().size() == 0 ? place.step() : place.made();
    }

    private static int last(Playback playback) {
        int moves = playback.moves().size();
        return moves == 0 ? playback.analysis().steps() : moves;
    }

    void ask() {
        player.playback()
                .ifPresent(
                        it -> {
                            typed.clear();
                            typed.setPromptText(unit(it));
                            typed.setAccessibleText("The number of the " + unit(it) + " to go to");
                            typed.setVisible(true);
                            typed.requestFocus();
                        });
    }

    private void enter() {
        String digits = typed.getText().replace(",", "");
        done.run();
        typed.setVisible(false);
        if (!digits.isEmpty()) {
            player.playback().ifPresent(it -> goTo(it, Long.parseLong(digits)));
        }
    }

    private void goTo(Playback playback, long wanted) {
        if (wanted > last(playback)) {
            player.say(
                    "There is no %s %s. The last is %s."
                            .formatted(unit(playback), number(wanted), number(last(playback))));
        } else if (playback.moves().size() == 0) {
            player.go(it -> it.seek((int) wanted));
        } else {
            player.go(it -> it.seekMove((int) wanted));
        }
    }
}
