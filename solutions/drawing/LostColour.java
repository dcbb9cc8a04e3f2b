import javafx.scene.control.Label;

class LostColour {
    static Label tile(String colour, boolean hasQueen) {
        Label tile = new Label();
        tile.setMinSize(56, 56);
        tile.setStyle("-fx-alignment: center; -fx-background-color: " + colour + ";");
        if (hasQueen) {
            tile.setText("Q");
            tile.setStyle(tile.getStyle() + "-fx-text-fill: darkred;");
        }
        return tile;
    }
}
