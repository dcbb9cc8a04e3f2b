import javafx.scene.control.Button;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

class DigitPad {
    final HBox pad = new HBox(4);
    final GridPane board = new GridPane(2, 2);
    final VBox page = new VBox(12, board, pad);
    final Button[][] tiles;
    final int[][] givens;
    final int[][] grid;
    int selectedRow = 0;
    int selectedCol = 0;

    void addPad() {
        for (int digit = 1; digit <= grid.length; digit++) {
            int chosen = digit;
            Button button = new Button("" + digit);
            button.setOnAction(event -> write(chosen));
            pad.getChildren().add(button);
        }
    }

    void write(int digit) {
        if (givens[selectedRow][selectedCol] != 0) return;
        boolean same = grid[selectedRow][selectedCol] == digit;
        grid[selectedRow][selectedCol] = same ? 0 : digit;
        draw();
    }

    /** Provided: the board. */
    DigitPad(int[][] puzzle) {
        int size = puzzle.length;
        givens = puzzle;
        grid = new int[size][];
        tiles = new Button[size][size];
        for (int row = 0; row < size; row++) {
            grid[row] = givens[row].clone();
            for (int col = 0; col < size; col++) addTile(row, col);
        }
        addPad();
        draw();
    }

    /** Provided: one tile, which selects its cell. */
    void addTile(int row, int col) {
        tiles[row][col] = new Button();
        tiles[row][col].setPrefSize(44, 44);
        tiles[row][col].setOnAction(event -> select(row, col));
        board.add(tiles[row][col], col, row);
    }

    void select(int row, int col) {
        selectedRow = row;
        selectedCol = col;
        draw();
    }

    /** Provided: makes the tiles match the data. */
    void draw() {
        for (int row = 0; row < grid.length; row++) {
            for (int col = 0; col < grid.length; col++) {
                boolean selected = row == selectedRow && col == selectedCol;
                tiles[row][col].setStyle(selected ? "-fx-background-color: #ffe58f;" : "");
                tiles[row][col].setText(grid[row][col] == 0 ? "" : "" + grid[row][col]);
            }
        }
    }
}
