// Draw a whole Sudoku, with its boxes apart and its mistakes in red.
//
// `draw` gets a 4x4 or a 9x9 grid, with 0 for an empty cell. Return its picture:
//
//   - Each cell is one Label, with its digit, or "" if it is empty. Use `tile`.
//   - The gap between two boxes is wider than the gap between two tiles of a box.
//   - A digit that is repeated in its row, column or box has the style
//     "-fx-text-fill: red;". No other digit is red.
//
// The tests look at where the Labels end up, so nest the nodes in any way you like.

import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;

class BoxedSudoku {
    static GridPane draw(int[][] grid) {
        // TODO: build the picture. Add any methods that you need.
        return new GridPane();
    }

    /** Provided: one tile. */
    static Label tile(String text) {
        Label tile = new Label(text);
        tile.setMinSize(40, 40);
        tile.setStyle("-fx-alignment: center; -fx-background-color: #eaeef2;");
        return tile;
    }
}
