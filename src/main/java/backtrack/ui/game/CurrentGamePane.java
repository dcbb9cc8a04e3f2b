package backtrack.ui.game;

import static backtrack.ui.theme.CommonControls.button;
import static backtrack.ui.theme.CommonControls.styled;
import static backtrack.ui.theme.CommonControls.vbox;

import backtrack.notebook.PuzzleImport;
import backtrack.puzzle.Puzzle;
import backtrack.puzzle.PuzzleId;
import backtrack.puzzle.PuzzleText.Kind;
import backtrack.ui.theme.CommonControls;
import backtrack.workspace.SavedGame;
import backtrack.workspace.Settings;
import backtrack.workspace.Workspace;

import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ProgressIndicator;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;

import org.jspecify.annotations.Nullable;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** The middle of the window, which goes from one game or draft to the next and saves each. */
final class CurrentGamePane extends StackPane {
    private final CompletableFuture<SavedGameList> savedGames;
    private final BackgroundTask fetching = new BackgroundTask();
    private final StackPane sheet = styled(new StackPane(), "scrim");
    private final PauseTransition lingering = new PauseTransition(Duration.millis(250));
    private final BooleanProperty dotted = new SimpleBooleanProperty();
    private final Consumer<SavedGame> named;
    private final Consumer<String> warn;
    private @Nullable GamePage page;
    private @Nullable SavedGame shown;
    private Kind kind = Kind.QUEENS;
    private Settings settings = Settings.DEFAULT;

    /** {@code named} hears of each game that is put on the table, and of each change to it. */
    CurrentGamePane(Workspace workspace, Consumer<SavedGame> named, Consumer<String> warn) {
        this.named = named;
        this.warn = warn;
        savedGames =
                CompletableFuture.supplyAsync(
                        () -> new SavedGameList(workspace), Thread::startVirtualThread);
        setMinSize(0, 0);
        lingering.setOnFinished(_ -> sheet.setOpacity(1));
        sheet.setVisible(false);
        getChildren().add(sheet);
    }

    Optional<GamePage> page() {
        return Optional.ofNullable(page);
    }

    Settings settings() {
        return settings;
    }

    void apply(Settings chosen) {
        settings = chosen;
        page().ifPresent(it -> it.apply(chosen));
    }

    List<SavedGame> earlierGames() {
        return savedGames.isDone() ? savedGames.join().others(kind) : List.of();
    }

    void resume(Kind wanted) {
        if (page != null && wanted == kind) {
            cancel();
            return;
        }
        fetching.run(
                savedGames::get,
                games -> {
                    if (games.of(wanted).isEmpty()) {
                        play(PuzzleId.firstGame(wanted));
                    } else {
                        show(games.of(wanted).getFirst());
                    }
                },
                this::fail);
    }

    void play(PuzzleId wanted) {
        kind = page == null ? wanted.kind() : kind;
        fetch(() -> wanted, this::begin);
    }

    /** Plays a puzzle that has yet to be read. An open editor takes a grid of its own kind. */
    void take(Callable<PuzzleId> reading) {
        fetch(
                reading,
                fresh -> {
                    if (page instanceof PuzzleEditorPage editor
                            && fresh.id() instanceof PuzzleId.Spelled grid
                            && grid.kind() == kind) {
                        editor.take(fresh.puzzle());
                    } else {
                        begin(fresh);
                    }
                });
    }

    private void fetch(Callable<PuzzleId> reading, Consumer<SavedGame> then) {
        Button cancel = button("Cancel", this::cancel, "cancel");
        cancel.setCancelButton(true);
        VBox waiting = vbox("waiting", CommonControls.label("Getting the puzzle ready…"), cancel);
        waiting.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        if (!settings.reducedMotion()) {
            waiting.getChildren().addFirst(new ProgressIndicator());
        }
        cover(waiting);
        cancel.requestFocus();
        // Most puzzles are ready at once, and for those the sheet would only flash.
        sheet.setOpacity(0);
        lingering.playFromStart();
        fetching.run(
                () -> {
                    PuzzleId wanted = reading.call();
                    savedGames.get();
                    return SavedGame.fresh(wanted, PuzzleImport.puzzle(wanted));
                },
                fresh -> {
                    uncover();
                    then.accept(fresh);
                },
                this::fail);
    }

    private void begin(SavedGame fresh) {
        close();
        show(savedGames.join().gameOf(fresh.id().kind(), fresh.puzzle()).orElse(fresh));
    }

    void show(SavedGame game) {
        close();
        savedGames.join().open(game);
        shown = game;
        kind = game.id().kind();
        GamePage next;
        if (game.draft()) {
            next =
                    new PuzzleEditorPage(
                            game.puzzle(), this::keep, this::finishDraft, this::discardDraft);
        } else {
            PlayPage playing =
                    new PlayPage(game, this::keep, this::playNext, () -> playAgain(game), dotted);
            playing.save();
            next = playing;
        }
        page = next;
        next.apply(settings);
        getChildren().setAll(next, sheet);
        named.accept(game);
        uncover();
    }

    private void keep(SavedGame version) {
        savedGames.join().keep(version);
        shown = version;
        if (version.draft()) {
            named.accept(version);
        }
    }

    private void playAgain(SavedGame game) {
        close();
        savedGames.join().discardOpen();
        show(SavedGame.fresh(game.id(), game.puzzle()));
    }

    private void playNext() {
        if (shown != null && shown.id() instanceof PuzzleId.Seeded last) {
            play(
                    new PuzzleId.Seeded(
                            kind,
                            last.variant(),
                            last.size(),
                            PuzzleId.anySeed(),
                            last.difficulty()));
        } else {
            askForNewGame();
        }
    }

    void edit(boolean empty) {
        if (page != null && !page.isDisabled()) {
            Puzzle start = empty ? PuzzleEditorPage.emptied(page.puzzle()) : page.puzzle();
            if (page instanceof PuzzleEditorPage editor) {
                editor.take(start);
            } else {
                show(SavedGame.draftOf(start));
            }
        }
    }

    private void finishDraft(PuzzleId made) {
        savedGames.join().discardOpen();
        begin(SavedGame.fresh(made, made.puzzle()));
    }

    private void discardDraft() {
        close();
        savedGames.join().discardOpen();
        resume(kind);
    }

    void askForNewGame() {
        fetching.cancel();
        NewGameForm form =
                new NewGameForm(
                        shown != null && shown.id() instanceof PuzzleId.Seeded last
                                ? last
                                : PuzzleId.usualGame(kind),
                        this::play,
                        this::cancel);
        cover(form);
        form.focus();
    }

    private void fail(String why) {
        cancel();
        warn.accept(why);
    }

    /** Goes back to the game on the table, or offers a new one if there is none. */
    private void cancel() {
        fetching.cancel();
        if (page == null || shown == null) {
            askForNewGame();
        } else {
            named.accept(shown);
            uncover();
        }
    }

    private void cover(Node content) {
        page().ifPresent(it -> it.setDisable(true));
        sheet.getChildren().setAll(content);
        sheet.setOpacity(1);
        sheet.setVisible(true);
    }

    private void uncover() {
        sheet.getChildren().clear();
        sheet.setVisible(false);
        if (page != null) {
            page.setDisable(false);
            page.focusBoard();
            // A menu that is closing takes the focus back first.
            Platform.runLater(page::focusBoard);
        }
    }

    void close() {
        fetching.cancel();
        if (page != null) {
            page.close();
            getChildren().remove(page);
        }
        page = null;
    }
}
