// Give a Sudoku a row of digit buttons, for players with no keyboard.
//
// The board is done: pressing a tile selects its cell. Fill in `addPad`, so that
// `pad` holds a Button for each digit, with the text "1", "2" and so on, in order.
//
// Pressing one writes its digit in the selected cell. If the cell has that digit
// already, it empties the cell. A given never changes.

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
        // TODO: a Button and a handler for each digit.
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
