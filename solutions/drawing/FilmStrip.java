import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;

import java.util.ArrayList;
import java.util.List;

class FilmStrip {
    static HBox strip(List<Integer> queens) {
        int size = queens.size();
        boolean[][] board = new boolean[size][size];
        List<boolean[][]> snapshots = new ArrayList<>();
        for (int row = 0; row < size; row++) {
            board[row][queens.get(row)] = true;
            snapshots.add(snapshot(board));
        }
        HBox strip = new HBox(24);
        for (boolean[][] snapshot : snapshots) strip.getChildren().add(picture(snapshot));
        return strip;
    }

    static boolean[][] snapshot(boolean[][] board) {
        boolean[][] copy = new boolean[board.length][];
        for (int row = 0; row < board.length; row++) copy[row] = board[row].clone();
        return copy;
    }

    /** Provided: a Q for each queen, and a dot for each empty cell. */
    static GridPane picture(boolean[][] board) {
        GridPane pane = new GridPane(6, 2);
        for (int row = 0; row < board.length; row++) {
            for (int col = 0; col < board.length; col++) {
                pane.add(new Label(board[row][col] ? "Q" : "."), col, row);
            }
        }
        return pane;
    }
}
