package backtrack.ui.game;

import static backtrack.ui.notebook.NotebookWindowUser.fx;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.Tiers;
import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.puzzle.Sudoku;
import backtrack.ui.theme.RobotUser;
import backtrack.ui.theme.Shortcut;
import backtrack.ui.theme.ShortcutGroup.Place;
import backtrack.ui.theme.ShortcutProofs;

import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.stage.Window;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.framework.junit5.ApplicationExtension;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Gives each input in the table of shortcuts to a game's window. */
@ExtendWith(ApplicationExtension.class)
@Tag(Tiers.RELEASE)
class GameShortcutsTest {
    private static final String QUEENS = "queens-4_A2BAB4C4D4";
    private static final String SUDOKU = "sudoku-4_a3f2a3c12";
    private static final Cell CORNER = new Cell(0, 0);

    private GameWindowUser player;
    private RobotUser user;
    private ShortcutProofs proofs;

    @Test
    void everyShortcutOfAGameWorks(@TempDir Path work) {
        try (GameWindowUser opened = new GameWindowUser(work, QUEENS)) {
            player = opened;
            user = new RobotUser(opened.find(".game").getScene().getWindow());
            proofs = new ShortcutProofs(user, Place.GAME);
            proofs.before(() -> play(QUEENS));
            proofs.addWindowKeys();
            addWindowKeys();
            addQueensKeys();
            proofs.before(() -> play(SUDOKU));
            addSudokuKeys();
            proofs.before(() -> edit(QUEENS));
            addEditorKeys();
            proofs.proveAll();
        }
    }

    private GamePage page() {
        return (GamePage) user.find(".game-page");
    }

    private void copy(String text) {
        user.does(
                () ->
                        Clipboard.getSystemClipboard()
                                .setContent(Map.of(DataFormat.PLAIN_TEXT, text)));
    }

    /** A fresh game, with the keyboard on its first cell. */
    private void play(String id) {
        if (user.shows(".editing")) {
            // An editor would take in a puzzle of its own kind.
            paste(player.game().puzzle() instanceof Sudoku ? QUEENS : SUDOKU);
        }
        paste(id);
        user.presses("Shortcut+Z", "Shortcut+Z", "Home");
    }

    private void paste(String id) {
        GamePage old = page();
        copy(id);
        user.does(old::focusBoard);
        proofs.makes("Shortcut+V", () -> !page().equals(old));
        player.waitsForTheBoard();
        user.does(page()::focusBoard);
    }

    private void edit(String id) {
        play(id);
        proofs.makes("Shortcut+E", () -> user.shows(".editing"));
        player.waitsForTheBoard();
        user.does(page()::focusBoard);
    }

    private int corner() {
        return player.game().board().at(CORNER);
    }

    private Supplier<Boolean> cornerIs(boolean filled) {
        return () -> (corner() != Board.EMPTY) == filled;
    }

    private Cell cursor() {
        return fx(page().board::cursor);
    }

    private void addWindowKeys() {
        proofs.add(
                Shortcut.NEW_GAME,
                input -> {
                    proofs.makes(input.name(), () -> user.shows(".new-game"));
                    user.presses("Esc");
                });
        proofs.makes(Shortcut.EDIT_PUZZLE, () -> user.shows(".editing"));
        // With no desktop there is no file dialog to see.
        proofs.add(Shortcut.OPEN_PUZZLE, input -> assertThat(user.isObeyed(input.name())).isTrue());
        proofs.add(
                Shortcut.COPY_ID,
                input -> {
                    copy("nothing");
                    proofs.makes(
                            input.name(),
                            () ->
                                    QUEENS.equals(
                                            fx(() -> Clipboard.getSystemClipboard().getString())));
                });
        proofs.add(
                Shortcut.PASTE_PUZZLE,
                input -> {
                    copy(SUDOKU);
                    proofs.makes(input.name(), () -> fx(user.stage::getTitle).startsWith("Sudoku"));
                });
        proofs.add(
                Shortcut.MOVE_ON_BOARD,
                input -> {
                    user.presses("Right");
                    proofs.changes(input.name(), this::cursor);
                });
    }

    private void addQueensKeys() {
        proofs.makes(Shortcut.PLACE_QUEEN, cornerIs(true));
        proofs.add(
                Shortcut.CROSS, input -> proofs.changes(input.name(), () -> player.game().notes()));
        for (Shortcut key : List.of(Shortcut.ERASE, Shortcut.ERASE_BACK, Shortcut.UNDO_MOVE)) {
            proofs.add(
                    key,
                    input -> {
                        user.presses("Space");
                        proofs.makes(input.name(), cornerIs(false));
                    });
        }
        proofs.add(
                Shortcut.REDO_MOVE,
                input -> {
                    user.presses("Space", "Shortcut+Z");
                    proofs.makes(input.name(), cornerIs(true));
                });
        for (Shortcut key : List.of(Shortcut.CHECK_GAME, Shortcut.HINT)) {
            proofs.add(key, input -> proofs.changes(input.name(), () -> player.reads(".message")));
        }
        proofs.add(
                Shortcut.DISMISS,
                input -> {
                    String quiet = player.reads(".message");
                    proofs.changes("C", () -> player.reads(".message"));
                    proofs.makes(input.name(), () -> player.reads(".message").equals(quiet));
                });
        proofs.add(
                Shortcut.SOLVE,
                input -> {
                    Supplier<List<Window>> solvers =
                            () ->
                                    fx(
                                            () ->
                                                    Window.getWindows().stream()
                                                            .filter(
                                                                    it ->
                                                                            it.getScene()
                                                                                            .lookup(
                                                                                                    ".visualiser")
                                                                                    != null)
                                                            .toList());
                    proofs.makes(input.name(), () -> !solvers.get().isEmpty());
                    user.does(solvers.get().getFirst()::hide);
                    user.does(user.stage::requestFocus);
                });
        proofs.add(
                Shortcut.PAUSE,
                input -> {
                    proofs.makes(input.name(), () -> user.reads(".game-page").contains("Paused"));
                    proofs.makes(input.name(), () -> !user.reads(".game-page").contains("Paused"));
                });
    }

    private void addSudokuKeys() {
        proofs.makes(Shortcut.WRITE_DIGIT, () -> corner() == 2);
        proofs.add(Shortcut.PENCIL_DIGIT, input -> pencils(input.name()));
        proofs.add(Shortcut.PENCIL, input -> pencils(input.name() + " then 2"));
    }

    private void pencils(String keys) {
        proofs.changes(keys, () -> player.game().notes());
        assertThat(corner()).isEqualTo(Board.EMPTY);
    }

    private void addEditorKeys() {
        proofs.add(
                Shortcut.PAINT_LETTER,
                input -> proofs.changes(input.name(), () -> player.game().puzzle()));
        proofs.add(
                Shortcut.PAINT,
                input -> {
                    user.presses("D", "Down");
                    proofs.changes(input.name(), () -> player.game().puzzle());
                });
        proofs.add(
                Shortcut.SKIP_CELL,
                input -> {
                    edit(SUDOKU);
                    proofs.makes(input.name(), () -> cursor().equals(new Cell(0, 1)));
                });
        proofs.makes(Shortcut.PLAY_EDITED, () -> !user.shows(".editing"));
    }
}
