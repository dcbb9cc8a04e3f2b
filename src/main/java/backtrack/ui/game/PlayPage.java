package backtrack.ui.game;

import static backtrack.ui.theme.Parts.styled;

import backtrack.puzzle.Difficulty;
import backtrack.puzzle.Game;
import backtrack.puzzle.Puzzle;
import backtrack.puzzle.PuzzleId;
import backtrack.puzzle.Queens;
import backtrack.ui.theme.Icon;
import backtrack.ui.theme.Parts;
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
final class PlayPage extends Page {
    private final PuzzleId id;
    private final Consumer<SavedGame> save;
    private final Runnable next;
    private final Tools tools;
    private final Coach coach;
    private final Clock clock;
    private final Errand surveying = new Errand();
    private final Label facts = Parts.label("", "muted", "facts");
    private final Label progress = Parts.label("", "muted", "progress-text");
    private final ProgressBar bar = new ProgressBar();
    private final Button pause = styled(Icon.PAUSE.button("Pause (P)", this::togglePause), "pause");
    private final Button resume =
            styled(Icon.PLAY.labelled("Go on", this::togglePause), "accent", "resume");
    private final VBox curtain = styled(new VBox(Parts.label("Paused", "name"), resume), "curtain");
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
        clock = new Clock(saved.seconds(), this::save);
        tools =
                puzzle() instanceof Queens
                        ? new QueensTools(this, dotted)
                        : new SudokuTools(this, false);
        coach = new Coach(this, saved.hints());
        keys.bind("P", "Pause, or go on", this::togglePause);
        keys.alias("Esc", this::refresh);
        Button restart = styled(Icon.RESTORE.labelled("Restart", () -> restart(again)), "restart");
        bar.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(bar, Priority.ALWAYS);
        disabledProperty().addListener(_ -> windClock());
        bar.setAccessibleText("Progress");
        table.getChildren().add(curtain);
        curtain.setVisible(false);
        VBox title = new VBox(Parts.label(Names.of(puzzle()), "name"), facts);
        panel.getChildren()
                .addAll(
                        styled(new HBox(title, Parts.gap(), clock, pause), "header"),
                        styled(new HBox(bar, progress), "meter"),
                        tools,
                        historyRow(restart),
                        coach,
                        message);
        refresh();
        survey();
    }

    /** Counts the solutions first, since rating a puzzle takes longer. */
    private void survey() {
        Puzzle puzzle = puzzle();
        facts.setText("Counting solutions…");
        surveying.search(
                () -> Census.of(puzzle, 1),
                this::counted,
                _ -> facts.setText("Solutions not counted"));
    }

    private void counted(Census census) {
        Puzzle puzzle = puzzle();
        coach.learn(census);
        facts.setText(census.headline());
        if (census.only().isPresent()) {
            surveying.search(
                    () -> Difficulty.of(puzzle),
                    level -> facts.setText(Names.of(level) + " · one solution"),
                    _ -> {});
        }
        if (id instanceof PuzzleId.Spelled
                && history().states().size() == 1
                && !game().isSolved()) {
            say(
                    census.tone(),
                    census.headline(),
                    census.explanation()
                            + (census.solutions().isEmpty() ? "" : "\n\n" + tools.advice()),
                    Spotlight.NONE);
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
            Celebration.play(table, board, game());
        }
    }

    private void refresh() {
        Game game = game();
        boolean solved = game.isSolved();
        int given = puzzle().givens().filled().size();
        windClock();
        pause.setDisable(solved);
        progress.setText(Names.progress(game));
        bar.setProgress(
                solved
                        ? 1
                        : (game.board().filled().size() - given)
                                / Math.max(1.0, puzzle().pieces() - given));
        Parts.markIf(solved, this, "won");
        tools.refresh();
        coach.forget();
        if (solved) {
            String hints = coach.hints() == 0 ? "no hints" : Parts.count(coach.hints(), "hint");
            say(
                    Tone.RIGHT,
                    "Solved!",
                    "In " + Names.time(clock.seconds()) + ", with " + hints + ".",
                    Spotlight.NONE);
            message.offer("Next puzzle", next);
        } else if (game.board().filled().size() == puzzle().pieces()) {
            coach.check();
        } else {
            say(Tone.PLAIN, "How to play", tools.advice(), Spotlight.NONE);
        }
    }

    void save() {
        save.accept(new SavedGame(id, history(), clock.seconds(), coach.hints(), played, false));
    }

    @Override
    void close() {
        clock.runIf(false);
        surveying.cancel();
        coach.close();
        save();
    }
}
