// Write a whole Queens game.
//
// Fill `tiles` with a Button for each cell, and put them on `board`. Then:
//
//   - Pressing a tile turns its text from "" to "x" (a note that no queen goes
//     here), from "x" to "Q", and from "Q" back to "".
//   - `status` says "Clash" if two queens share a row, column or region, or touch.
//     If not, it says "Solved" once all are placed, and until then how many are
//     missing, as in "3 to go".
//   - `undo` takes back the latest press that is not yet undone, if there is one.
//   - `restart` empties the board, and leaves nothing to undo.
//
// To play it, use Try it.

import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

import java.util.ArrayList;
import java.util.List;

class QueensGame {
    record Cell(int row, int col) {}

    final GridPane board = new GridPane(2, 2);
    final Label status = new Label();
    final Button undo = new Button("Undo");
    final Button restart = new Button("Restart");
    final VBox page = new VBox(12, board, status, new HBox(8, undo, restart));
    final String[] regions;
    final Button[][] tiles;

    QueensGame(String[] regions) {
        this.regions = regions;
        tiles = new Button[regions.length][regions.length];
        // TODO: the tiles and the handlers. Add any fields and methods that you need.
    }

    /** Provided: an empty tile in its region's colour. */
    static Button tile(char region) {
        Button tile = new Button("");
        tile.setPrefSize(52, 52);
        int hue = (region - 'A') * 137 % 360;
        tile.setStyle("-fx-font-size: 20; -fx-base: hsb(" + hue + ", 35%, 95%);");
        return tile;
    }
}
