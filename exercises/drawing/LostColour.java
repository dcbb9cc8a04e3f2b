// Give a queen's tile its colour back.
//
// `tile` makes one tile of a Queens board, painted in its region's colour. A tile
// with a queen also shows a Q, in dark red.
//
// The empty tiles look right. But wherever a queen stands, the region's colour has
// gone. One line is to blame.

import javafx.scene.control.Label;

class LostColour {
    static Label tile(String colour, boolean hasQueen) {
        Label tile = new Label();
        tile.setMinSize(56, 56);
        tile.setStyle("-fx-alignment: center; -fx-background-color: " + colour + ";");
        if (hasQueen) {
            tile.setText("Q");
            tile.setStyle("-fx-text-fill: darkred;");
        }
        return tile;
    }
}
