package backtrack.ui.game;

import backtrack.puzzle.Cell;
import backtrack.puzzle.Check;
import backtrack.puzzle.Game;
import backtrack.puzzle.Hint;
import backtrack.puzzle.Queens;
import backtrack.ui.theme.Icon;
import backtrack.ui.theme.Shortcut;

import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

import org.jspecify.annotations.Nullable;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The three kinds of help that a player can ask for: Check, Hint and Solve from here. */
final class GameHelp extends HBox {
    private final GamePage page;
    private final BackgroundTask thinking = new BackgroundTask();
    private Optional<SolutionCount> solutionCount = Optional.empty();
    private @Nullable SolverWindow solver;
    private int hints;

    /** The position of the latest hint, so that asking again there does not count twice. */
    private @Nullable Game hinted;

    GameHelp(GamePage page, int hints) {
        this.page = page;
        this.hints = hints;
        getStyleClass().add("controls");
        for (Button button :
                List.of(
                        Icon.TICK.labelled("Check", this::check, "check"),
                        Icon.BULB.labelled("Hint", this::hint, "ask-hint"),
                        Icon.PLAY.labelled("Solve from here", this::solve, "solve"))) {
            button.setMaxWidth(Double.MAX_VALUE);
            setHgrow(button, Priority.ALWAYS);
            getChildren().add(button);
        }
        page.keys.bind(Shortcut.CHECK_GAME, this::check);
        page.keys.bind(Shortcut.HINT, this::hint);
        page.keys.bind(Shortcut.SOLVE, this::solve);
    }

    int hints() {
        return hints;
    }

    void learn(SolutionCount counted) {
        solutionCount = Optional.of(counted);
    }

    /** Drops a hint that is still being worked out, since the position has changed. */
    void forget() {
        thinking.cancel();
    }

    void check() {
        if (page.isLocked()) {
            return;
        }
        forget();
        Check check =
                Check.of(
                        page.puzzle(),
                        page.game().board(),
                        solutionCount.flatMap(SolutionCount::only));
        if (check.finding() == Check.Finding.WRONG) {
            blame(check.cells(), "Something is wrong", check.message());
        } else if (solutionCount.isPresent() && solutionCount.get().solutions().isEmpty()) {
            page.say(MessageKind.WRONG, "No solution", solutionCount.get().explanation());
        } else if (page.puzzle() instanceof Queens) {
            page.say(
                    MessageKind.CAUTION,
                    "Not solved yet",
                    check.message(),
                    BoardHighlight.outlining(MessageKind.CAUTION, check.cells()));
        } else {
            page.say(MessageKind.RIGHT, "Keep going", check.message());
        }
    }

    private void blame(List<Cell> cells, String heading, String why) {
        page.say(MessageKind.WRONG, heading, why, BoardHighlight.ringing(MessageKind.WRONG, cells));
    }

    private void hint() {
        if (page.isLocked() || page.message.accept()) {
            return;
        }
        Game game = page.game();
        page.say(MessageKind.HINT, "Thinking…", "");
        thinking.search(
                game::hint,
                found -> found.ifPresent(this::show),
                why -> page.say(MessageKind.CAUTION, "No hint", why));
    }

    private void show(Hint hint) {
        if (hint.kind() == Hint.Kind.NO_SOLUTION) {
            blame(hint.because(), "No solution", hint.reason());
            return;
        }
        if (!page.game().equals(hinted)) {
            hinted = page.game();
            hints++;
        }
        boolean mistake = hint.kind() == Hint.Kind.REMOVE || hint.kind() == Hint.Kind.UNCROSS;
        MessageKind tone = mistake ? MessageKind.WRONG : MessageKind.HINT;
        boolean placing = hint.kind() == Hint.Kind.PLACE;
        boolean crossing = hint.kind() == Hint.Kind.RULE_OUT;
        page.board.moveCursor(hint.cells().getFirst());
        page.say(
                tone,
                "Hint",
                hint.reason(),
                new BoardHighlight(
                        tone,
                        new HashSet<>(hint.because()),
                        mistake || (placing && page.puzzle() instanceof Queens)
                                ? hint.cells()
                                : List.of(),
                        placing ? Map.of(hint.cells().getFirst(), hint.piece()) : Map.of(),
                        crossing ? hint.cells() : List.of()));
        String action = mistake ? "Take it off" : crossing ? "Cross out" : "Place it";
        page.message.offer(action, () -> page.move(game -> game.follow(hint)));
    }

    private void solve() {
        if (page.isLocked()) {
            return;
        }
        Game game = page.game();
        Check check = Check.of(game.puzzle(), game.board());
        if (check.finding() == Check.Finding.WRONG) {
            blame(check.cells(), "No search can start here", check.message());
            return;
        }
        close();
        page.say(MessageKind.PLAIN, "Starting the solver…", "");
        solver =
                new SolverWindow(
                        game,
                        getScene().getWindow(),
                        page.settings(),
                        () -> opened(game),
                        why -> page.say(MessageKind.WRONG, "The solver cannot start", why));
    }

    private void opened(Game from) {
        if (from.equals(page.game())) {
            page.say(
                    MessageKind.PLAIN,
                    "The solver is in its own window",
                    "It keeps what you have placed, so if it finds no solution, something of yours"
                            + " may be wrong. Your game here is unchanged.");
        }
    }

    void close() {
        forget();
        if (solver != null) {
            solver.close();
        }
    }
}
