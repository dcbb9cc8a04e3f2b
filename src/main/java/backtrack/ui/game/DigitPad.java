package backtrack.ui.game;

import static backtrack.ui.theme.CommonControls.button;
import static backtrack.ui.theme.CommonControls.label;

import backtrack.puzzle.Cell;
import backtrack.puzzle.Game;
import backtrack.puzzle.Layout;
import backtrack.ui.theme.CommonControls;

import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/** A button for each digit, which shows how many are still to place and which are pencilled. */
final class DigitPad extends VBox {
    private record Key(Button button, Label left) {}

    private final List<Key> keys = new ArrayList<>();
    private final IntConsumer tapped;

    DigitPad(IntConsumer tapped) {
        this.tapped = tapped;
        getStyleClass().add("pad");
    }

    void show(Game game, Layout layout, Cell cursor, boolean counting) {
        int symbols = layout.symbols();
        if (keys.size() != symbols) {
            build(symbols);
        }
        int[] placed = new int[symbols + 1];
        layout.cells().forEach(cell -> placed[game.board().at(cell)]++);
        for (int digit = 1; digit <= symbols; digit++) {
            Key key = keys.get(digit - 1);
            int left = Math.max(0, layout.cells().size() / symbols - placed[digit]);
            key.left().setText(left == 0 ? "done" : left + " left");
            key.button().setGraphic(counting && symbols <= 9 ? key.left() : null);
            key.button().setAccessibleText(digit + (counting ? ", " + key.left().getText() : ""));
            CommonControls.markIf(counting && left == 0, key.button(), "used-up");
            CommonControls.markIf(game.notes().has(cursor, digit), key.button(), "noted");
        }
    }

    private void build(int symbols) {
        keys.clear();
        getChildren().clear();
        CommonControls.markIf(symbols > 9, this, "dense");
        for (int digit = 1; digit <= symbols; digit++) {
            int its = digit;
            Button button =
                    button(String.valueOf(digit), () -> tapped.accept(its), "digit-" + digit);
            button.setContentDisplay(ContentDisplay.BOTTOM);
            // The keyboard has digits of its own, so Tab need not stop at each.
            button.setFocusTraversable(false);
            keys.add(new Key(button, label("", "left")));
        }
        int columns = (int) Math.ceil(Math.sqrt(symbols));
        for (int first = 0; first < symbols; first += columns) {
            List<Key> row = keys.subList(first, first + columns);
            getChildren().add(GamePage.row(row.stream().map(Key::button).toArray(Region[]::new)));
        }
    }
}
