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
    private final List<Integer> solution;
    private int lives = 3;

    ThreeLives(List<Integer> solution) {
        int size = solution.size();
        tiles = new Button[size][size];
        this.solution = solution;
        for (int cell = 0; cell < size * size; cell++) addTile(cell / size, cell % size);
        status.setText("Lives: " + lives);
    }

    void addTile(int row, int col) {
        tiles[row][col] = tile();
        tiles[row][col].setOnAction(event -> press(row, col));
        board.add(tiles[row][col], col, row);
    }

    void press(int row, int col) {
        if (lives == 0) return;
        if (!tiles[row][col].getText().equals("")) return;
        boolean found = solution.get(row) == col;
        if (!found) lives--;
        tiles[row][col].setText(found ? "Q" : "x");
        status.setText("Lives: " + lives);
    }

    /** Provided: an empty tile. */
    static Button tile() {
        Button tile = new Button("");
        tile.setPrefSize(48, 48);
        return tile;
    }
}
