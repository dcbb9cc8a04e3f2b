package backtrack.ui.game;

import static backtrack.ui.theme.CommonControls.hbox;
import static backtrack.ui.theme.CommonControls.vbox;

import backtrack.puzzle.Difficulty;
import backtrack.puzzle.Game;
import backtrack.puzzle.Puzzle;
import backtrack.puzzle.PuzzleId;
import backtrack.puzzle.Queens;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.Icon;
import backtrack.ui.theme.Shortcut;
import backtrack.workspace.SavedGame;

import javafx.beans.property.BooleanProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

import java.time.Instant;
import java.util.function.Consumer;

/** Playing a game of either puzzle: its clock, its progress and its ending. */
final class PlayPage extends GamePage {
    private final PuzzleId id;
    private final Consumer<SavedGame> save;
    private final Runnable next;
    private final MoveControls tools;
    private final GameHelp help;
    private final GameClock clock;
    private final BackgroundTask surveying = new BackgroundTask();
    private final Label facts = CommonControls.label("", "muted", "facts");
    private final Label progress = CommonControls.label("", "muted", "progress-text");
    private final ProgressBar bar = new ProgressBar();
    private final Button pause =
            Icon.PAUSE.button(Shortcut.PAUSE.tip("Pause"), this::togglePause, "pause");
    private final Button resume =
            Icon.PLAY.labelled("Go on", this::togglePause, "accent", "resume");
    private final VBox curtain = vbox("curtain", CommonControls.label("Paused", "name"), resume);
    private Instant played = Instant.now();
    private boolean paused;
    private boolean away;

    /**
     * @param next starts another puzzle like this one
     * @param again starts this puzzle afresh, with its clock at 0
     * @param dotted whether the player wants dots where queens rule a cell out, from game to game
     */
    PlayPage(
            SavedGame saved,
            Consumer<SavedGame> save,
            Runnable next,
            Runnable again,
            BooleanProperty dotted) {
        super(saved.history());
        id = saved.id();
        this.save = save;
        this.next = next;
        clock = new GameClock(saved.seconds(), this::save);
        tools =
                puzzle() instanceof Queens
                        ? new QueensControls(this, dotted)
                        : new SudokuControls(this, false);
        help = new GameHelp(this, saved.hints());
        keys.bind(Shortcut.PAUSE, this::togglePause);
        keys.bind(Shortcut.DISMISS, this::refresh);
        Button restart = Icon.RESTORE.labelled("Restart", () -> restart(again), "restart");
        bar.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(bar, Priority.ALWAYS);
        disabledProperty().addListener(_ -> windClock());
        bar.setAccessibleText("Progress");
        table.getChildren().add(curtain);
        curtain.setVisible(false);
        VBox title = new VBox(CommonControls.label(GameLabels.of(puzzle()), "name"), facts);
        panel.getChildren()
                .addAll(
                        hbox("header", title, CommonControls.gap(), clock, pause),
                        hbox("meter", bar, progress),
                        tools,
                        historyRow(restart),
                        help,
                        message);
        refresh();
        countSolutions();
    }

    /** Counts the solutions first, since rating a puzzle takes longer. */
    private void countSolutions() {
        Puzzle puzzle = puzzle();
        facts.setText("Counting solutions…");
        surveying.search(
                () -> SolutionCount.of(puzzle, 1),
                this::counted,
                _ -> facts.setText("Solutions not counted"));
    }

    private void counted(SolutionCount solutionCount) {
        Puzzle puzzle = puzzle();
        help.learn(solutionCount);
        facts.setText(solutionCount.headline());
        if (solutionCount.only().isPresent()) {
            surveying.search(
                    () -> Difficulty.of(puzzle),
                    level -> facts.setText(GameLabels.of(level) + " · one solution"),
                    _ -> {});
        }
        if (id instanceof PuzzleId.Spelled
                && history().states().size() == 1
                && !game().isSolved()) {
            say(
                    solutionCount.tone(),
                    solutionCount.headline(),
                    solutionCount.explanation()
                            + (solutionCount.solutions().isEmpty() ? "" : "\n\n" + tools.advice()));
        }
    }

    private void restart(Runnable again) {
        if (game().isSolved()) {
            again.run();
        } else {
            move(game -> Game.of(game.puzzle()));
        }
    }

    @Override
    boolean isLocked() {
        return paused || game().isSolved();
    }

    @Override
    boolean isPaused() {
        return paused;
    }

    /** Time in another window does not count. */
    void attend(boolean present) {
        away = !present;
        windClock();
    }

    private void windClock() {
        clock.runIf(!away && !isDisabled() && !isLocked());
    }

    private void togglePause() {
        paused = !paused && !game().isSolved();
        curtain.setVisible(paused);
        board.setVisible(!paused);
        refresh();
        focusBoard();
        save();
    }

    @Override
    void focusBoard() {
        (paused ? resume : board).requestFocus();
    }

    @Override
    void changed() {
        played = Instant.now();
        refresh();
        save();
        if (game().isSolved() && !settings().reducedMotion()) {
            WinAnimation.play(table, board, game());
        }
    }

    private void refresh() {
        Game game = game();
        boolean solved = game.isSolved();
        int given = puzzle().givens().filled().size();
        windClock();
        pause.setDisable(solved);
        progress.setText(GameLabels.progress(game));
        bar.setProgress(
                solved
                        ? 1
                        : (game.board().filled().size() - given)
                                / Math.max(1.0, puzzle().pieces() - given));
        CommonControls.markIf(solved, this, "won");
        board.showWon(solved);
        tools.refresh();
        help.forget();
        if (solved) {
            String hints =
                    help.hints() == 0 ? "no hints" : CommonControls.count(help.hints(), "hint");
            say(
                    MessageKind.RIGHT,
                    "Solved!",
                    "In " + GameLabels.time(clock.seconds()) + ", with " + hints + ".");
            message.offer("Next puzzle", next);
        } else if (game.board().filled().size() == puzzle().pieces()) {
            help.check();
        } else {
            say(MessageKind.PLAIN, "How to play", tools.advice());
        }
    }

    void save() {
        save.accept(new SavedGame(id, history(), clock.seconds(), help.hints(), played, false));
    }

    @Override
    void close() {
        clock.runIf(false);
        surveying.cancel();
        help.close();
        save();
    }
}
