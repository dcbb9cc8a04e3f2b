package backtrack.ui.game;

import backtrack.kernel.window.WindowPlacement;
import backtrack.notebook.SolverRun;
import backtrack.notebook.TeachingSolver;
import backtrack.puzzle.Game;
import backtrack.search.playback.Playback;
import backtrack.ui.theme.FxThread;
import backtrack.ui.visualiser.ShownRun;
import backtrack.ui.visualiser.VisualiserWithSource;
import backtrack.workspace.Settings;

import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;

import org.jspecify.annotations.Nullable;

import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;

/** The visualiser on a search from the player's position. The run ends with its window. */
final class SolverWindow {
    private static final Duration TIME_LIMIT = Duration.ofMinutes(2);

    private final Stage stage = new Stage();
    private @Nullable SolverRun run;
    private boolean closed;

    /** Starts the solver, and opens over {@code parent} as soon as there is a board to show. */
    SolverWindow(
            Game game, Window parent, Settings settings, Runnable opened, Consumer<String> failed) {
        WindowPlacement.over(parent, stage, parent.getWidth());
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, _ -> Platform.runLater(this::close));
        Thread.ofPlatform()
                .name("solve from here")
                .daemon()
                .start(() -> solve(game, settings, opened, failed));
    }

    private void solve(Game game, Settings settings, Runnable opened, Consumer<String> failed) {
        try {
            SolverRun.Order order = TeachingSolver.FEWEST.order(game.puzzle(), game.board());
            SolverRun started = SolverRun.unattended(order, TIME_LIMIT);
            if (adopt(started)) {
                FxThread.after(
                        started.analysis().choices(), () -> show(started, game, settings, opened));
            }
        } catch (UncheckedIOException e) {
            Platform.runLater(() -> failed.accept(e.getMessage() + "."));
        }
    }

    private synchronized boolean adopt(SolverRun started) {
        run = started;
        if (closed) {
            started.close();
        }
        return !closed;
    }

    private synchronized void show(
            SolverRun started, Game game, Settings settings, Runnable opened) {
        if (!closed) {
            SolverRun.Order order = started.order();
            String title = GameLabels.of(game.puzzle()) + ", from your position";
            Playback playback = new Playback(started.analysis());
            ShownRun shown =
                    new ShownRun(title, order.name(), order.text(), playback, Optional.empty());
            new VisualiserWithSource(shown, settings).fill(stage);
            stage.show();
            opened.run();
        }
    }

    synchronized void close() {
        if (!closed) {
            closed = true;
            stage.close();
            if (run != null) {
                // Ending a worker and deleting its recording both wait for the system.
                Thread.ofPlatform().name("end of solver").start(run::close);
            }
        }
    }
}
