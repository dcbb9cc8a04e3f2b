package backtrack.ui.game;

import static backtrack.ui.theme.Parts.styled;

import backtrack.puzzle.Check;
import backtrack.puzzle.Game;
import backtrack.puzzle.Hint;
import backtrack.puzzle.Queens;
import backtrack.ui.theme.Icon;

import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

import org.jspecify.annotations.Nullable;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The three kinds of help that a player can ask for: Check, Hint and Solve from here. */
final class Coach extends HBox {
    private final Page page;
    private final Errand thinking = new Errand();
    private Optional<Census> census = Optional.empty();
    private @Nullable SolverWindow solver;
    private int hints;

    /** The position of the latest hint, so that asking again there does not count twice. */
    private @Nullable Game hinted;

    Coach(Page page, int hints) {
        this.page = page;
        this.hints = hints;
        getStyleClass().add("controls");
        for (Button button :
                List.of(
                        styled(Icon.TICK.labelled("Check", this::check), "check"),
                        styled(Icon.BULB.labelled("Hint", this::hint), "ask-hint"),
                        styled(Icon.PLAY.labelled("Solve from here", this::solve), "solve"))) {
            button.setMaxWidth(Double.MAX_VALUE);
            setHgrow(button, Priority.ALWAYS);
            getChildren().add(button);
        }
        page.keys.bind("C", "Check", this::check);
        page.keys.bind("H", "Give a hint. Again: carry it out", this::hint);
        page.keys.bind("S", "Solve from here", this::solve);
    }

    int hints() {
        return hints;
    }

    void learn(Census counted) {
        census = Optional.of(counted);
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
        Check check = Check.of(page.puzzle(), page.game().board(), census.flatMap(Census::only));
        if (check.finding() == Check.Finding.WRONG) {
            page.say(
                    Tone.WRONG,
                    "Something is wrong",
                    check.message(),
                    Spotlight.ringing(Tone.WRONG, check.cells()));
        } else if (census.isPresent() && census.get().solutions().isEmpty()) {
            page.say(Tone.WRONG, "No solution", census.get().explanation(), Spotlight.NONE);
        } else if (page.puzzle() instanceof Queens) {
            page.say(
                    Tone.CAUTION,
                    "Not solved yet",
                    check.message(),
                    Spotlight.outlining(Tone.CAUTION, check.cells()));
        } else {
            page.say(Tone.RIGHT, "Keep going", check.message(), Spotlight.NONE);
        }
    }

    private void hint() {
        if (page.isLocked() || page.message.accept()) {
            return;
        }
        Game game = page.game();
        page.say(Tone.HINT, "Thinking…", "", Spotlight.NONE);
        thinking.search(
                game::hint,
                found -> found.ifPresent(this::show),
                why -> page.say(Tone.CAUTION, "No hint", why, Spotlight.NONE));
    }

    private void show(Hint hint) {
        if (hint.kind() == Hint.Kind.NO_SOLUTION) {
            page.say(
                    Tone.WRONG,
                    "No solution",
                    hint.reason(),
                    Spotlight.ringing(Tone.WRONG, hint.because()));
            return;
        }
        if (!page.game().equals(hinted)) {
            hinted = page.game();
            hints++;
        }
        boolean mistake = hint.kind() == Hint.Kind.REMOVE || hint.kind() == Hint.Kind.UNCROSS;
        Tone tone = mistake ? Tone.WRONG : Tone.HINT;
        boolean placing = hint.kind() == Hint.Kind.PLACE;
        boolean crossing = hint.kind() == Hint.Kind.RULE_OUT;
        page.board.moveCursor(hint.cells().getFirst());
        page.say(
                tone,
                "Hint",
                hint.reason(),
                new Spotlight(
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
            page.say(
                    Tone.WRONG,
                    "No search can start here",
                    check.message(),
                    Spotlight.ringing(Tone.WRONG, check.cells()));
            return;
        }
        close();
        page.say(Tone.PLAIN, "Starting the solver…", "", Spotlight.NONE);
        solver =
                new SolverWindow(
                        game,
                        getScene().getWindow(),
                        page.settings(),
                        () -> opened(game),
                        why ->
                                page.say(
                                        Tone.WRONG,
                                        "The solver cannot start",
                                        why,
                                        Spotlight.NONE));
    }

    private void opened(Game from) {
        if (from.equals(page.game())) {
            page.say(
                    Tone.PLAIN,
                    "The solver is in its own window",
                    "It keeps what you have placed, so if it finds no solution, something of yours"
                            + " may be wrong. Your game here is unchanged.",
                    Spotlight.NONE);
        }
    }

    void close() {
        forget();
        if (solver != null) {
            solver.close();
        }
    }
}
