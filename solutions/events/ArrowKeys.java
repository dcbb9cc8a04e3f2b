import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.GridPane;

class ArrowKeys {
    final GridPane board = new GridPane(2, 2);
    final Label[][] tiles;
    int selectedRow = 0;
    int selectedCol = 0;

    void listen() {
        board.setOnKeyPressed(event -> pressed(event.getCode()));
    }

    void pressed(KeyCode key) {
        int last = tiles.length - 1;
        if (key == KeyCode.UP && selectedRow > 0) selectedRow--;
        if (key == KeyCode.DOWN && selectedRow < last) selectedRow++;
        if (key == KeyCode.LEFT && selectedCol > 0) selectedCol--;
        if (key == KeyCode.RIGHT && selectedCol < last) selectedCol++;
        draw();
    }

    /** Provided: the board, which can have the focus. */
    ArrowKeys(int size) {
        tiles = new Label[size][size];
        for (int cell = 0; cell < size * size; cell++) {
            Label tile = new Label();
            tile.setMinSize(48, 48);
            tile.setStyle("-fx-alignment: center; -fx-background-color: #eaeef2;");
            tiles[cell / size][cell % size] = tile;
            board.add(tile, cell % size, cell / size);
        }
        board.setFocusTraversable(true);
        listen();
        draw();
    }

    /** Provided: makes the tiles match the data. */
    void draw() {
        for (int row = 0; row < tiles.length; row++) {
            for (int col = 0; col < tiles.length; col++) {
                tiles[row][col].setText(row == selectedRow && col == selectedCol ? "o" : "");
            }
        }
    }
}
