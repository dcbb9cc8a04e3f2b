import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

import java.util.ArrayList;
import java.util.List;

class QueensGame {
    record Cell(int row, int col) {}

    final GridPane board = new GridPane(2, 2);
    final Label status = new Label();
    final Button undo = new Button("Undo");
    final Button restart = new Button("Restart");
    final VBox page = new VBox(12, board, status, new HBox(8, undo, restart));
    final String[] regions;
    final Button[][] tiles;

    /** The whole game: every press so far, the latest last. */
    final List<Cell> presses = new ArrayList<>();

    QueensGame(String[] regions) {
        this.regions = regions;
        tiles = new Button[regions.length][regions.length];
        for (int row = 0; row < regions.length; row++) {
            for (int col = 0; col < regions.length; col++) {
                Cell cell = new Cell(row, col);
                tiles[row][col] = tile(regionOf(cell));
                tiles[row][col].setOnAction(event -> press(cell));
                board.add(tiles[row][col], col, row);
            }
        }
        undo.setOnAction(event -> takeBack());
        restart.setOnAction(event -> startAgain());
        draw();
    }

    void press(Cell cell) {
        presses.add(cell);
        draw();
    }

    void takeBack() {
        if (!presses.isEmpty()) presses.removeLast();
        draw();
    }

    void startAgain() {
        presses.clear();
        draw();
    }

    void draw() {
        int size = regions.length;
        int[][] counts = new int[size][size];
        for (Cell cell : presses) counts[cell.row()][cell.col()]++;
        List<Cell> queens = new ArrayList<>();
        for (int row = 0; row < size; row++) {
            for (int col = 0; col < size; col++) {
                String mark = List.of("", "x", "Q").get(counts[row][col] % 3);
                tiles[row][col].setText(mark);
                if (mark.equals("Q")) queens.add(new Cell(row, col));
            }
        }
        status.setText(verdict(queens));
    }

    String verdict(List<Cell> queens) {
        for (Cell one : queens) {
            for (Cell other : queens) {
                if (!one.equals(other) && clash(one, other)) return "Clash";
            }
        }
        int missing = regions.length - queens.size();
        return missing == 0 ? "Solved" : missing + " to go";
    }

    boolean clash(Cell one, Cell other) {
        int down = Math.abs(one.row() - other.row());
        int across = Math.abs(one.col() - other.col());
        if (down == 0 || across == 0) return true;
        if (down == 1 && across == 1) return true;
        return regionOf(one) == regionOf(other);
    }

    char regionOf(Cell cell) {
        return regions[cell.row()].charAt(cell.col());
    }

    /** Provided: an empty tile in its region's colour. */
    static Button tile(char region) {
        Button tile = new Button("");
        tile.setPrefSize(52, 52);
        int hue = (region - 'A') * 137 % 360;
        tile.setStyle("-fx-font-size: 20; -fx-base: hsb(" + hue + ", 35%, 95%);");
        return tile;
    }
}
