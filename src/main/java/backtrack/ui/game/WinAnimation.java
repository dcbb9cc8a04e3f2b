package backtrack.ui.game;

import static backtrack.ui.theme.CommonControls.styled;

import backtrack.puzzle.Cell;
import backtrack.puzzle.Game;

import javafx.animation.Animation;
import javafx.animation.Interpolator;
import javafx.animation.ParallelTransition;
import javafx.animation.ScaleTransition;
import javafx.animation.Transition;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;
import javafx.util.Duration;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A wave through the pieces, and a burst of confetti over the board. */
final class WinAnimation extends Transition {
    private static final int SCRAPS = 110;
    private static final int COLOURS = 6;
    private static final double SECONDS = 2.6;

    /** Speeds are in board widths a second, and turns in degrees a second. */
    private record Scrap(Node node, double across, double up, double turn) {}

    private final List<Scrap> scraps = new ArrayList<>();
    private final Group confetti = styled(new Group(), "confetti");
    private final double width;

    private WinAnimation(double width) {
        this.width = width;
        Random random = new Random();
        for (int at = 0; at < SCRAPS; at++) {
            Node node = styled(new Rectangle(random.nextDouble(7, 13), 7), "scrap-" + at % COLOURS);
            scraps.add(
                    new Scrap(
                            node,
                            random.nextGaussian(0, 0.4),
                            random.nextDouble(0.4, 1.9),
                            random.nextGaussian(0, 400)));
            confetti.getChildren().add(node);
        }
        confetti.setManaged(false);
        confetti.setMouseTransparent(true);
        setCycleDuration(Duration.seconds(SECONDS));
        setInterpolator(Interpolator.LINEAR);
        interpolate(0);
    }

    /** Plays at once, and tidies up after itself. */
    static void play(Pane table, GameBoard board, Game game) {
        WinAnimation burst = new WinAnimation(table.getWidth());
        table.getChildren().add(burst.confetti);
        ParallelTransition all = new ParallelTransition(burst);
        for (Cell cell : game.board().filled()) {
            double along = (cell.row() + cell.column()) / (2.0 * game.puzzle().size());
            all.getChildren().add(bounce(board.pieceOn(cell), along));
        }
        all.setOnFinished(_ -> table.getChildren().remove(burst.confetti));
        all.play();
    }

    private static Animation bounce(Node piece, double along) {
        ScaleTransition bounce = new ScaleTransition(Duration.millis(190), piece);
        bounce.setDelay(Duration.millis(150 + 800 * along));
        bounce.setFromX(1);
        bounce.setFromY(1);
        bounce.setToX(1.4);
        bounce.setToY(1.4);
        bounce.setAutoReverse(true);
        bounce.setCycleCount(2);
        return bounce;
    }

    /** The air slows each scrap's throw, and then it drifts down. */
    @Override
    protected void interpolate(double share) {
        double time = share * SECONDS;
        double thrown = (1 - Math.exp(-2.2 * time)) / 2.2;
        for (Scrap scrap : scraps) {
            scrap.node().setTranslateX(width * (0.5 + scrap.across() * thrown * 1.3));
            scrap.node().setTranslateY(width * (0.7 - scrap.up() * thrown + 0.3 * (time - thrown)));
            scrap.node().setRotate(scrap.turn() * time);
            scrap.node().setOpacity(Math.min(1, 4 * (1 - share)));
        }
    }
}
