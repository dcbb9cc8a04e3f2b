// Write a small game: find the queens, with three lives.
//
// `solution` has the column of each row's hidden queen. Fill `tiles` with a Button for
// each cell, with the text "", and put them on `board`. Then:
//
//   - Pressing a queen's tile makes it show "Q".
//   - Pressing any other tile makes it show "x", and costs one life.
//   - Pressing a tile that shows something already does nothing.
//   - With no lives left, no press does anything.
//   - `status` always shows the lives that are left, as in "Lives: 3".

import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;

import java.util.List;

class ThreeLives {
    final GridPane board = new GridPane(2, 2);
    final Label status = new Label();
    final VBox page = new VBox(12, board, status);
    final Button[][] tiles;

    ThreeLives(List<Integer> solution) {
        int size = solution.size();
        tiles = new Button[size][size];
        // TODO: the tiles and the handlers. Add any fields and methods that you need.
    }

    /** Provided: an empty tile. */
    static Button tile() {
        Button tile = new Button("");
        tile.setPrefSize(48, 48);
        return tile;
    }
}
