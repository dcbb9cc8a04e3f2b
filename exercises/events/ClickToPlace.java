// Mend a Queens board that goes deaf in its second game.
//
// A click on an empty tile should put a queen there. A click on a queen should
// take her away. The label counts the queens, and New game clears the board.
//
// The first game works. After New game, a click seems to do nothing. Find out what
// it really does, and fix it.

import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;

import java.util.HashSet;
import java.util.Set;

class ClickToPlace {
    record Cell(int row, int col) {}

    final Set<Cell> queens = new HashSet<>();
    final Label status = new Label();
    final Button again = new Button("New game");
    final Button[][] tiles;
    final VBox page;

    ClickToPlace(int size) {
        tiles = new Button[size][size];
        GridPane board = new GridPane();
        for (int row = 0; row < size; row++) {
            for (int col = 0; col < size; col++) {
                Button tile = new Button();
                tile.setPrefSize(48, 48);
                tiles[row][col] = tile;
                board.add(tile, col, row);
            }
        }
        page = new VBox(12, board, status, again);
        again.setOnAction(event -> newGame());
        newGame();
    }

    void newGame() {
        queens.clear();
        for (int row = 0; row < tiles.length; row++) {
            for (int col = 0; col < tiles.length; col++) {
                Cell here = new Cell(row, col);
                tiles[row][col].addEventHandler(MouseEvent.MOUSE_CLICKED, event -> toggle(here));
            }
        }
        draw();
    }

    void toggle(Cell cell) {
        if (!queens.remove(cell)) queens.add(cell);
        draw();
    }

    void draw() {
        for (int row = 0; row < tiles.length; row++) {
            for (int col = 0; col < tiles.length; col++) {
                Cell cell = new Cell(row, col);
                tiles[row][col].setText(queens.contains(cell) ? "Q" : "");
            }
        }
        status.setText("Queens: " + queens.size());
    }
}
