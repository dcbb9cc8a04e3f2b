// Stop the Erase button from being taken for a tile.
//
// Pressing a tile of this Sudoku selects its cell. Erase should empty the selected
// cell, and leave it selected.
//
// Erase does empty the cell. But then the label says that row 4 is selected, and a
// 4x4 grid has no row 4. Follow the event from the button upwards, and fix it.

import javafx.event.ActionEvent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;

class StrayPress {
    final Button erase = new Button("Erase");
    final Label status = new Label();
    final GridPane page = new GridPane(4, 4);
    final Button[][] tiles;
    final int[][] grid;
    int selectedRow = 0;
    int selectedCol = 0;

    StrayPress(int[][] digits) {
        grid = digits;
        int size = grid.length;
        tiles = new Button[size][size];
        for (int row = 0; row < size; row++) {
            for (int col = 0; col < size; col++) {
                tiles[row][col] = new Button();
                tiles[row][col].setPrefSize(56, 56);
                page.add(tiles[row][col], col, row);
            }
        }
        page.add(erase, 0, size);
        page.add(status, size, 0);
        page.addEventHandler(ActionEvent.ACTION, event -> select(event));
        erase.setOnAction(event -> eraseSelected(event));
        draw();
    }

    void select(ActionEvent event) {
        if (event.getTarget() instanceof Button tile) {
            selectedRow = GridPane.getRowIndex(tile);
            selectedCol = GridPane.getColumnIndex(tile);
            draw();
        }
    }

    void eraseSelected(ActionEvent event) {
        grid[selectedRow][selectedCol] = 0;
        draw();
    }

    void draw() {
        for (int row = 0; row < grid.length; row++) {
            for (int col = 0; col < grid.length; col++) {
                tiles[row][col].setText(grid[row][col] == 0 ? "" : "" + grid[row][col]);
            }
        }
        status.setText("Row " + selectedRow + ", column " + selectedCol);
    }
}
