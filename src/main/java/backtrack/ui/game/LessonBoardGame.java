package backtrack.ui.game;

import backtrack.lesson.diagram.DiagramContent;
import backtrack.puzzle.Cell;
import backtrack.puzzle.Game;
import backtrack.puzzle.History;
import backtrack.puzzle.PencilMarks;
import backtrack.puzzle.Puzzle;
import backtrack.puzzle.Queens;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.Icon;
import backtrack.ui.theme.KeyboardShortcuts;
import backtrack.ui.theme.Theme;
import backtrack.workspace.Settings;

import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Pos;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Priority;

/** A lesson's board, small enough for the page, to be solved by the game's rules. */
public final class LessonBoardGame extends GamePage {
    private final Game start;
    private final MoveControls tools;

    public LessonBoardGame(DiagramContent.Grid diagram) {
        super(History.of(startOf(diagram)));
        start = game();
        getStyleClass().add("in-lesson");
        Theme.style(this, LessonBoardGame.class, "game.css");
        // Nothing in a page moves by itself.
        apply(new Settings(false, true, true, ""));
        double side = Math.clamp(24 + 44 * puzzle().size(), 200, 330);
        board.setMinSize(side, side);
        board.setMaxSize(side, side);
        panel.setMinWidth(0);
        panel.setPrefWidth(300);
        panel.setAlignment(Pos.TOP_LEFT);
        getChildren().setAll(board, panel);
        setHgrow(panel, Priority.SOMETIMES);
        tools =
                puzzle() instanceof Queens
                        ? new QueensControls(this, new SimpleBooleanProperty())
                        : new SudokuControls(this, false);
        // Of the game's tools, only the digits are needed by someone who has just a mouse.
        panel.getChildren().add(message);
        tools.getChildren().stream()
                .filter(DigitPad.class::isInstance)
                .findFirst()
                .ifPresent(panel.getChildren()::add);
        panel.getChildren()
                .add(Icon.RESTORE.labelled("Start again", this::restart, "quiet", "restart"));
        addEventHandler(KeyEvent.KEY_PRESSED, KeyboardShortcuts.consuming(keys::handle));
        // The scrolling page would take the keyboard from the board.
        addEventHandler(
                MouseEvent.MOUSE_PRESSED,
                press -> {
                    focusBoard();
                    press.consume();
                });
        changed();
    }

    private static Game startOf(DiagramContent.Grid diagram) {
        Puzzle puzzle = diagram.puzzle();
        Game game = new Game(puzzle, diagram.pieces(), PencilMarks.none(puzzle.size()));
        if (puzzle instanceof Queens) {
            for (Cell cell : diagram.crosses()) {
                game = game.cross(cell, true);
            }
        }
        return game;
    }

    private void restart() {
        move(_ -> start);
        changed();
        focusBoard();
    }

    @Override
    void changed() {
        boolean solved = game().isSolved();
        CommonControls.markIf(solved, this, "won");
        board.showWon(solved);
        tools.refresh();
        if (solved) {
            say(MessageKind.RIGHT, "Solved!", "");
        } else if (!puzzle().clashes(game().board()).isEmpty()) {
            say(MessageKind.WRONG, "A rule is broken", "The pieces that clash are red.");
        } else {
            say(
                    MessageKind.PLAIN,
                    GameLabels.progress(game()),
                    puzzle() instanceof Queens
                            ? "Click a cell to place a queen, and click her to take her back. Or"
                                    + " use the arrow keys and Space."
                            : "Click a cell and type its digit. Delete empties it.");
        }
    }

    @Override
    void close() {}
}
