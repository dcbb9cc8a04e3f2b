package backtrack.ui.visualiser;

import static backtrack.ui.theme.CommonControls.label;
import static backtrack.ui.theme.CommonControls.number;

import backtrack.kernel.protocol.CellJob;
import backtrack.notebook.SolverRun;
import backtrack.notebook.TeachingSolver;
import backtrack.puzzle.Puzzle;
import backtrack.search.SearchAnalysis;
import backtrack.search.moves.Search;
import backtrack.search.playback.Playback;
import backtrack.search.playback.SearchComparison;
import backtrack.search.playback.SearchScene;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.FxThread;

import javafx.scene.control.Label;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.util.Duration;

import org.jspecify.annotations.Nullable;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A second run at the same job. It keeps pace by placements, so the thriftier one ends first. */
final class ComparisonView extends VBox {
    final BoardView board = new BoardView();

    /** These stand over the picture of the viewer's own run, and under both pictures. */
    final Label ownName = label("This run", "runner");

    final Label ownScore = label("", "muted", "small", "score");
    final Label verdict = CommonControls.paragraph("", "comparison-verdict");

    private final Label name = label("", "runner");
    private final Label score = label("", "muted", "small", "score");
    private final PlaybackTimer player;
    private final Runnable changed;
    private @Nullable Playback playback;
    private SearchComparison.@Nullable Measured measured;
    private @Nullable SolverRun run;

    /** What is being waited for or shown. Work for any other request is dropped. */
    private @Nullable Object request;

    /** The action is run whenever it comes, goes or has more to show. */
    ComparisonView(PlaybackTimer player, Runnable changed) {
        this.player = player;
        this.changed = changed;
        getStyleClass().addAll("lane", "rival");
        List.of(score, ownScore).forEach(it -> it.setMinHeight(USE_PREF_SIZE));
        setVgrow(board, Priority.ALWAYS);
        getChildren().addAll(name, score, board);
    }

    boolean isWanted() {
        return request != null;
    }

    /** Sets one of the kit's solvers to look for as many solutions as the search on show does. */
    void start(TeachingSolver strategy, Playback own, Search search, Puzzle puzzle) {
        begin("The kit's “" + strategy + "”");
        whenRead(
                own.analysis(),
                () -> SearchComparison.solutionsWanted(own.analysis(), search),
                wanted -> {
                    run = SolverRun.unattended(strategy.order(puzzle, wanted), CellJob.TIME_LIMIT);
                    measure(own, search, run.analysis());
                });
    }

    /** Compares with another run, as soon as both have been read. */
    void follow(String title, Playback own, Search search, SearchAnalysis other) {
        begin(title);
        if (own.analysis().done().isDone() && other.done().isDone()) {
            // A picture of the window does not wait.
            take(SearchComparison.of(own.analysis(), search, other), other);
        } else {
            whenRead(own.analysis(), () -> other, it -> measure(own, search, it));
        }
    }

    private void begin(String title) {
        dismiss();
        request = new Object();
        name.setText(title);
        score.setText("Running…");
        ownScore.setText("");
        verdict.setText("Waiting for both runs to end…");
        board.setVisible(false);
        changed.run();
    }

    private <T> void whenRead(SearchAnalysis analysis, Supplier<T> work, Consumer<T> then) {
        Object mine = request;
        FxThread.after(
                analysis.done(),
                () -> {
                    if (Objects.equals(mine, request)) {
                        FxThread.fetch(
                                work,
                                result -> {
                                    if (Objects.equals(mine, request)) {
                                        then.accept(result);
                                    }
                                });
                    }
                });
    }

    private void measure(Playback own, Search search, SearchAnalysis other) {
        whenRead(
                other,
                () -> SearchComparison.of(own.analysis(), search, other),
                comparison -> take(comparison, other));
    }

    private void take(SearchComparison comparison, SearchAnalysis other) {
        switch (comparison) {
            case SearchComparison.Refused(String why) -> {
                dismiss();
                changed.run();
                player.say(why);
            }
            case SearchComparison.Measured both -> {
                measured = both;
                playback = new Playback(other);
                playback.showSearch(other.searches().indexOf(both.other().search()));
                verdict.setText(both.verdict());
                board.setVisible(true);
                changed.run();
            }
        }
    }

    void dismiss() {
        playback = null;
        measured = null;
        request = null;
        if (run != null) {
            run.close();
            run = null;
        }
    }

    void keepPace(Playback own, SearchScene ownScene) {
        if (playback == null || measured == null) {
            return;
        }
        SearchComparison.Side mine = measured.own();
        SearchComparison.Side theirs = measured.other();
        boolean over = own.isAtEnd() || own.made() > mine.end();
        playback.seekMove(
                over ? theirs.end() : theirs.madeBy(mine.countsAfter(own.made()).placed()));
        SearchScene scene = playback.frame().scene();
        ownScore.setText(score(mine, own.made(), ownScene.solved()));
        score.setText(score(theirs, playback.made(), scene != null && scene.solved()));
        if (scene != null) {
            board.show(scene, Duration.ZERO);
        }
    }

    private static String score(SearchComparison.Side side, int made, boolean solved) {
        return number(side.countsAfter(made).placed())
                + " of "
                + CommonControls.count(side.counts().placed(), "placement")
                + (solved ? ", solved" : "")
                + "\n"
                + CommonControls.count(side.steps(), "step")
                + " of code in all";
    }
}
