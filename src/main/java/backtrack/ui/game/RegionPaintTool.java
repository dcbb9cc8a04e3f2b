package backtrack.ui.game;

import static backtrack.ui.theme.CommonControls.styled;

import backtrack.drawing.Colour;
import backtrack.drawing.board.RegionColours;
import backtrack.puzzle.Cell;
import backtrack.puzzle.Game;
import backtrack.puzzle.Queens;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.Shortcut;

import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;

import java.util.ArrayList;
import java.util.List;

/** Painting the regions of a Queens board. */
final class RegionPaintTool extends MoveControls {
    private final FlowPane swatches = styled(new FlowPane(), "swatches");
    private final List<ToggleButton> buttons = new ArrayList<>();
    private char colour = 'B';

    RegionPaintTool(GamePage page) {
        super(page);

        getChildren().add(swatches);
        MouseDrag.follow(page.board, this::stroke);
        page.keys.mention(Shortcut.PAINT_LETTER);
        page.keys.mention(Shortcut.PAINT);
        page.board.addEventHandler(
                KeyEvent.KEY_PRESSED,
                key -> {
                    if (key.getCode() == KeyCode.SPACE
                            || (key.getCode().isArrowKey() && key.isShiftDown())) {
                        paintAtCursor();
                    }
                });
        page.addEventHandler(KeyEvent.KEY_TYPED, this::typed);
    }

    private Queens queens() {
        return (Queens) page.puzzle();
    }

    private void typed(KeyEvent key) {
        String letters = RegionColours.letters(queens().size());
        String text = key.getCharacter();
        if (text.length() == 1 && !key.isShortcutDown() && !key.isAltDown()) {
            // Only the largest boards have regions with small letters.
            char letter =
                    letters.contains(text) ? text.charAt(0) : Character.toUpperCase(text.charAt(0));
            if (letters.indexOf(letter) >= 0) {
                choose(letter);
                paintAtCursor();
            }
        }
    }

    private void paintAtCursor() {
        page.board.revealCursor();
        page.move(game -> painted(game, List.of(page.board.cursor())));
    }

    private void stroke(MouseDrag stroke) {
        if (stroke.phase() != MouseDrag.Phase.PRESSED) {
            page.amend(game -> painted(game, stroke.cells()));
            return;
        }
        if (stroke.secondary()) {
            choose(queens().region(stroke.cells().getFirst()));
        }
        page.move(game -> painted(game, stroke.cells()));
    }

    private Game painted(Game game, List<Cell> cells) {
        Queens queens = (Queens) game.puzzle();
        for (Cell cell : cells) {
            queens = queens.painted(cell, colour);
        }
        return Game.of(queens);
    }

    private void choose(char letter) {
        colour = letter;
        refresh();
    }

    @Override
    void refresh() {
        String letters = RegionColours.letters(queens().size());
        String used = queens().letters();
        colour = letters.indexOf(colour) < 0 ? 'A' : colour;
        if (buttons.size() != letters.length()) {
            buttons.clear();
            for (int at = 0; at < letters.length(); at++) {
                char letter = letters.charAt(at);
                ToggleButton button = styled(new ToggleButton(String.valueOf(letter)), "swatch");
                button.setStyle("-color-region: " + Colour.region(at).css(false));
                button.setOnAction(_ -> choose(letter));
                buttons.add(button);
            }
            swatches.getChildren().setAll(buttons);
        }
        for (int at = 0; at < letters.length(); at++) {
            boolean unused = used.indexOf(letters.charAt(at)) < 0;
            buttons.get(at).setSelected(letters.charAt(at) == colour);
            buttons.get(at)
                    .setAccessibleText(
                            "Region " + letters.charAt(at) + (unused ? ", not used yet" : ""));
            CommonControls.markIf(unused, buttons.get(at), "unused");
        }
    }

    @Override
    String advice() {
        return "Choose a colour and drag on the board, or type a region's letter. Right-click a"
                + " region to take up its colour.";
    }
}
