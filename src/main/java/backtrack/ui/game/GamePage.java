package backtrack.ui.game;

import static backtrack.ui.theme.CommonControls.hbox;
import static backtrack.ui.theme.CommonControls.styled;
import static backtrack.ui.theme.CommonControls.vbox;

import backtrack.puzzle.Game;
import backtrack.puzzle.History;
import backtrack.puzzle.Puzzle;
import backtrack.ui.theme.Icon;
import backtrack.ui.theme.KeyboardScrollPane;
import backtrack.ui.theme.KeyboardShortcuts;
import backtrack.ui.theme.Shortcut;
import backtrack.workspace.Settings;

import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

import java.util.function.UnaryOperator;

/** A board with a panel beside it, and the history that every game and editor shares. */
abstract class GamePage extends HBox {
    final GameBoard board;
    final StackPane table;
    final VBox panel = vbox("panel");
    final MessageCard message = new MessageCard();
    final KeyboardShortcuts keys = new KeyboardShortcuts();
    private final Button undo = Icon.UNDO.labelled("Undo", this::undo, "undo");
    private final Button redo = Icon.REDO.labelled("Redo", this::redo, "redo");
    private History<Game> history;

    /** The history before the latest move, for a move that is still growing. */
    private History<Game> beforeMove;

    private Settings settings = Settings.DEFAULT;

    GamePage(History<Game> history) {
        this.history = history;
        beforeMove = history;
        getStyleClass().add("game-page");
        board = new GameBoard(history.current());
        table = new StackPane(board);
        table.prefWidthProperty().bind(heightProperty().subtract(24));
        ScrollPane scroll = styled(new KeyboardScrollPane(panel), "panel-scroll");
        scroll.setMinWidth(USE_PREF_SIZE);
        getChildren().addAll(table, scroll);
        // After a click on a button, the keys still belong to the board.
        panel.addEventFilter(
                MouseEvent.MOUSE_RELEASED,
                _ -> {
                    if (getScene() != null && getScene().getFocusOwner() instanceof ButtonBase) {
                        Platform.runLater(this::focusBoard);
                    }
                });
        keys.mention(Shortcut.MOVE_ON_BOARD);
        keys.bind(Shortcut.UNDO_MOVE, this::undo);
        keys.bind(Shortcut.REDO_MOVE, this::redo);
    }

    /** Brings the panel up to date after a move, an undo or a redo. */
    abstract void changed();

    /** Saves, and ends whatever is running. */
    abstract void close();

    /** The puzzle as it stands. */
    Puzzle puzzle() {
        return game().puzzle();
    }

    boolean isLocked() {
        return false;
    }

    void focusBoard() {
        board.requestFocus();
    }

    final Game game() {
        return history.current();
    }

    final History<Game> history() {
        return history;
    }

    final Settings settings() {
        return settings;
    }

    final void apply(Settings chosen) {
        settings = chosen;
        board.apply(chosen);
    }

    final void move(UnaryOperator<Game> move) {
        beforeMove = history;
        amend(move);
    }

    /** Makes this move in place of the latest, so a drag or a two-digit number is one step. */
    final void amend(UnaryOperator<Game> move) {
        if (!isLocked()) {
            goTo(beforeMove.push(move.apply(beforeMove.current())));
        }
    }

    private void undo() {
        rewind(history.undo());
    }

    private void redo() {
        rewind(history.redo());
    }

    private void rewind(History<Game> next) {
        if (!isPaused()) {
            beforeMove = next;
            goTo(next);
        }
    }

    boolean isPaused() {
        return false;
    }

    private void goTo(History<Game> next) {
        if (next.at() != history.at() || !next.current().equals(game())) {
            history = next;
            board.show(game());
            enableButtons();
            changed();
        }
    }

    final void say(MessageKind tone, String heading, String text) {
        say(tone, heading, text, BoardHighlight.NONE);
    }

    final void say(MessageKind tone, String heading, String text, BoardHighlight highlight) {
        message.show(tone, heading, text);
        board.point(highlight, message.words());
    }

    /** Undo and Redo, and a third button beside them. */
    final Node historyRow(Button third) {
        enableButtons();
        return row(undo, redo, third);
    }

    private void enableButtons() {
        if ((undo.isFocused() && !history.canUndo()) || (redo.isFocused() && !history.canRedo())) {
            focusBoard();
        }
        undo.setDisable(!history.canUndo());
        redo.setDisable(!history.canRedo());
    }

    /** Controls that share the panel's width equally. */
    static HBox row(Region... controls) {
        stretch(controls);
        return hbox("controls", controls);
    }

    static void stretch(Region... controls) {
        for (Region control : controls) {
            control.setPrefWidth(1);
            control.setMinWidth(0);
            control.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(control, Priority.ALWAYS);
        }
    }
}
