package backtrack.ui.visualiser;

import static backtrack.ui.theme.Parts.label;
import static backtrack.ui.theme.Parts.number;

import backtrack.kernel.Job;
import backtrack.notebook.SolverRun;
import backtrack.notebook.Strategy;
import backtrack.puzzle.Puzzle;
import backtrack.search.Analysis;
import backtrack.search.Frame;
import backtrack.search.Moves;
import backtrack.search.Playback;
import backtrack.ui.theme.Parts;

import javafx.application.Platform;
import javafx.scene.control.Label;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.util.Duration;

import org.jspecify.annotations.Nullable;

/**
 * A second run of the same puzzle. It keeps pace by placements, so the thriftier one ends first.
 */
final class RivalView extends VBox {

    final BoardView board = new BoardView();
    private final Label name = label("", "runner");
    private final Label score = label("", "muted", "small", "score");
    private final Runnable changed;
    private @Nullable Playback playback;
    private @Nullable SolverRun run;
    private boolean wanted;

    /** The action is run whenever it comes, goes or has more to show. */
    RivalView(Runnable changed) {
        this.changed = changed;
        getStyleClass().addAll("lane", "rival");
        setVgrow(board, Priority.ALWAYS);
        getChildren().addAll(name, score, board);
    }

    boolean isWanted() {
        return wanted;
    }

    /** Runs one of the kit's solvers to compare with. */
    void start(Strategy strategy, Puzzle puzzle) {
        dismiss();
        SolverRun running = SolverRun.unattended(strategy.order(puzzle), Job.TIME_LIMIT);
        run = running;
        wanted = true;
        name.setText("The kit's “" + strategy + "”");
        score.setText("Running…");
        board.show(Frame.Scene.still(puzzle, puzzle.givens()), Duration.ZERO);
        changed.run();
        var _ =
                running.analysis()
                        .done()
                        .thenRun(
                                () ->
                                        Platform.runLater(
                                                () -> {
                                                    if (running.equals(run)) {
                                                        follow(name.getText(), running.analysis());
                                                    }
                                                }));
    }

    /** Compares with a run that has been read to its end. */
    void follow(String title, Analysis analysis) {
        name.setText(title);
        playback = new Playback(analysis);
        wanted = true;
        changed.run();
    }

    void dismiss() {
        playback = null;
        wanted = false;
        if (run != null) {
            run.close();
            run = null;
        }
    }

    void keepPace(int placements, boolean atEnd) {
        if (playback != null) {
            Moves moves = playback.analysis().moves();
            playback.seekMove(atEnd ? moves.size() : moves.madeByPlacement(placements));
            Frame.Scene scene = playback.frame().scene();
            score.setText(scene == null ? "It made no move." : score(scene, playback.analysis()));
            if (scene != null) {
                board.show(scene, Duration.ZERO);
            }
        }
    }

    static String score(Frame.Scene scene, Analysis analysis) {
        String total = Parts.count(analysis.moves().total().placed(), "placement");
        return number(scene.counts().placed())
                + " of "
                + (analysis.recording().isWhole() ? "" : "at least ")
                + total
                + (scene.solved() ? ", solved" : "");
    }
}
