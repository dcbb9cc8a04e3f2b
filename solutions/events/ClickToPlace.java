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
                // Here it runs once for each tile. `newGame` runs again for every game.
                Cell here = new Cell(row, col);
                tile.addEventHandler(MouseEvent.MOUSE_CLICKED, event -> toggle(here));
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
