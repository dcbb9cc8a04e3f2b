package backtrack.ui.visualiser;

import static backtrack.ui.theme.CommonControls.styled;

import backtrack.search.moves.MoveList;
import backtrack.search.moves.SearchMove;
import backtrack.search.playback.MarkedMoment;
import backtrack.search.playback.Playback;

import javafx.scene.AccessibleRole;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Rectangle;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.List;

/** The whole run from left to right, over a skyline of how many pieces were on the board. */
final class ScrubBar extends Region {
    private static final double HEIGHT = 34;
    private static final double INSET = 6;

    private final Polygon whole = styled(new Polygon(), "skyline");
    private final Polygon played = styled(new Polygon(), "skyline", "played");
    private final Rectangle playedPart = new Rectangle(0, 0, 0, HEIGHT);
    private final Line needle = styled(new Line(0, 0, 0, HEIGHT - INSET), "needle");
    private final Circle knob = styled(new Circle(0, HEIGHT - INSET, 5.5), "knob");
    private final Group flags = new Group();
    private final RunMarks marks;
    private List<MarkedMoment> flagged = List.of();
    private @Nullable Playback playback;
    private @Nullable MoveList surveyed;
    private int steps;

    ScrubBar(PlaybackTimer player, RunMarks marks) {
        this.marks = marks;
        getStyleClass().addAll("scrub", "reachable");
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setFocusTraversable(true);
        setMinSize(0, HEIGHT);
        setPrefSize(0, HEIGHT);
        played.setClip(playedPart);
        getChildren().addAll(whole, played, needle, flags, knob);
        getChildren().forEach(child -> child.setManaged(false));
        widthProperty().addListener(_ -> survey());
        setOnMousePressed(
                mouse -> {
                    requestFocus();
                    if (mouse.getTarget() instanceof Node flag
                            && flag.getUserData() instanceof MarkedMoment mark) {
                        marks.goTo(mark);
                    } else {
                        player.go(it -> it.seek(stepAt(mouse)));
                    }
                });
        setOnMouseDragged(
                mouse -> {
                    if (!mouse.isStillSincePress()) {
                        player.move(it -> it.seek(stepAt(mouse)));
                    }
                });
    }

    private int stepAt(MouseEvent mouse) {
        return (int) Math.round(Math.clamp((mouse.getX() - INSET) / span(), 0, 1) * steps);
    }

    private double span() {
        return Math.max(1, getWidth() - 2 * INSET);
    }

    void show(Playback shown) {
        if (shown != playback || shown.moves() != surveyed || shown.analysis().steps() != steps) {
            playback = shown;
            surveyed = shown.moves();
            steps = shown.analysis().steps();
            survey();
        }
        if (!marks.all(shown).equals(flagged)) {
            flag(shown);
        }
        point(shown);
    }

    private void flag(Playback shown) {
        flagged = marks.all(shown);
        flags.getChildren().clear();
        for (MarkedMoment mark : flagged) {
            Polygon flag = styled(new Polygon(-6, 0, 6, 0, 6, 8, 0, 14, -6, 8), "mark");
            flag.setTranslateX(INSET + span() * mark.placeIn(shown).step() / Math.max(1, steps));
            flag.setUserData(mark);
            Tooltip.install(flag, new Tooltip(mark.name()));
            flags.getChildren().add(flag);
        }
    }

    private void point(Playback shown) {
        double x = INSET + span() * shown.step() / Math.max(1, steps);
        playedPart.setWidth(x);
        needle.setTranslateX(x);
        knob.setTranslateX(x);
        setAccessibleText(
                "Position in the run: "
                        + Math.round(100.0 * shown.step() / Math.max(1, steps))
                        + " percent. The arrow keys step.");
    }

    private void survey() {
        if (playback == null) {
            return;
        }
        MoveList moves = playback.moves();
        int[] depths = new int[(int) (span() / 2) + 2];
        int deepest = 1;
        for (int at = 0; at < depths.length; at++) {
            int made = moves.madeBy((int) ((long) steps * at / (depths.length - 1)));
            SearchMove move = made == 0 ? null : moves.get(made - 1);
            depths[at] = move == null ? 0 : move.depth() + (move.places() ? 1 : 0);
            deepest = Math.max(deepest, depths[at]);
        }
        double floor = HEIGHT - INSET;
        List<Double> points = new ArrayList<>(List.of(INSET + span(), floor + 1, INSET, floor + 1));
        for (int at = 0; at < depths.length; at++) {
            points.add(INSET + span() * at / (depths.length - 1));
            points.add(floor - 2 - (floor - 4) * depths[at] / deepest);
        }
        whole.getPoints().setAll(points);
        played.getPoints().setAll(points);
        flag(playback);
        point(playback);
    }
}
