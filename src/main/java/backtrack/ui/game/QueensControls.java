package backtrack.ui.game;

import static backtrack.ui.theme.CommonControls.styled;

import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.puzzle.Game;
import backtrack.puzzle.PlacementConflict;
import backtrack.puzzle.Queens;
import backtrack.ui.theme.KeyboardShortcuts;
import backtrack.ui.theme.SegmentedChoice;
import backtrack.ui.theme.Shortcut;

import javafx.beans.property.BooleanProperty;
import javafx.scene.control.CheckBox;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Placing queens and crosses. */
final class QueensControls extends MoveControls {
    private boolean crossing;

    /** Whether the stroke under way adds crosses or rubs them out, which its first cell decides. */
    private boolean adding;

    QueensControls(GamePage page, BooleanProperty dotted) {
        super(page);
        SegmentedChoice<Boolean> tool =
                new SegmentedChoice<>(
                        List.of(false, true), it -> it ? "Cross" : "Queen", it -> crossing = it);
        tool.select(false);
        GamePage.stretch(tool.getChildren().toArray(Region[]::new));
        CheckBox dots = styled(new CheckBox("Dot the cells that my queens rule out"), "dots");
        dots.selectedProperty().addListener((_, _, on) -> page.board.showDots(on));
        dots.selectedProperty().bindBidirectional(dotted);
        getChildren().addAll(tool, dots);
        MouseDrag.follow(page.board, this::stroke);
        page.keys.mention(Shortcut.PLACE_QUEEN);
        page.keys.bind(Shortcut.CROSS, this::crossAtCursor);
        page.keys.bind(Shortcut.ERASE, this::erase);
        page.keys.bind(Shortcut.ERASE_BACK, this::erase);
        page.board.addEventHandler(
                KeyEvent.KEY_PRESSED, KeyboardShortcuts.onEnterOrSpace(this::clickAtCursor));
    }

    private void stroke(MouseDrag stroke) {
        if (stroke.phase() == MouseDrag.Phase.PRESSED) {
            adding = !page.game().isCrossed(stroke.cells().getFirst());
            page.move(game -> game);
        }
        if (stroke.secondary() || crossing || stroke.cells().size() > 1) {
            page.amend(game -> cross(game, stroke.cells()));
        } else if (stroke.isClick()) {
            click(stroke.cells().getFirst());
        }
    }

    private Game cross(Game game, List<Cell> cells) {
        Game crossed = game;
        for (Cell cell : cells) {
            crossed = crossed.cross(cell, adding);
        }
        return crossed;
    }

    private void click(Cell cell) {
        Optional<PlacementConflict> refusal = page.game().refusal(cell);
        if (refusal.isEmpty()) {
            page.move(game -> game.click(cell));
        } else if (!page.isLocked()) {
            PlacementConflict why = refusal.get();
            page.say(
                    MessageKind.WRONG,
                    "Not on " + cell,
                    why.rule() == PlacementConflict.Rule.TOUCHING
                            ? "She would touch the queen on "
                                    + why.with()
                                    + ". Queens may not touch, even at a corner."
                            : "She would share a diagonal with the queen on " + why.with() + ".",
                    new BoardHighlight(
                            MessageKind.WRONG,
                            Set.of(),
                            List.of(why.with()),
                            Map.of(cell, Board.QUEEN),
                            List.of()));
        }
    }

    private void clickAtCursor() {
        page.board.revealCursor();
        click(page.board.cursor());
    }

    private void crossAtCursor() {
        Cell cell = page.board.cursor();
        page.board.revealCursor();
        page.move(game -> game.cross(cell, !game.isCrossed(cell)));
    }

    private void erase() {
        page.move(game -> game.erase(page.board.cursor()));
    }

    @Override
    String advice() {
        return (page.puzzle() instanceof Queens queens && queens.isClassic()
                        ? "Put one queen in each row and column. No two may share a diagonal."
                        : "Put one queen in each row, column and colour. No two may touch, even at"
                                + " a corner.")
                + "\n\n"
                + "Click to place a queen. Drag, or right-click, to cross out cells where none can"
                + " go.";
    }
}
