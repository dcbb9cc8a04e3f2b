// Mend a film strip whose pictures are all the same.
//
// `strip` shows a Queens solution being built. It gets a column for each row, and
// should return pictures side by side: the first with only row 0's queen, the
// second with two queens, and so on.
//
// It takes a snapshot after each queen, and draws the snapshots at the end. Yet
// every picture shows the finished board. Find out why, and fix it.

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
        return board.clone();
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
