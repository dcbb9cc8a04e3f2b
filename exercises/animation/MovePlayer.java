// Write a whole animation player, for Queens and for Sudoku.
//
// It gets a board, and the moves that a search made on it. It starts at move 0.
//
//   - The tiles show the board after the moves played so far, and `caption` says,
//     for example, "Move 3 of 17". Leave `start` and `moves` as they are.
//   - `next` and `back` go one move, and never past either end.
//   - `slider` runs from 0 to the number of moves. It follows, and can be dragged.
//   - `play` starts `clock` and then reads "Pause". Pressed again, it stops the clock
//     and reads "Play". Each tick plays one move. The clock stops by itself at the
//     end, and Play at the end starts again from move 0.
//
// To watch it, use Try it.

import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Duration;

import java.util.List;

class MovePlayer {
    record Move(int row, int col, int before, int after) {}

    final Button back = new Button("Back");
    final Button next = new Button("Next");
    final Button play = new Button("Play");
    final Slider slider = new Slider();
    final Label caption = new Label();
    final Timeline clock = new Timeline();
    final GridPane board = new GridPane(2, 2);
    final VBox page = new VBox(12, board, slider, caption, new HBox(8, back, next, play));
    Label[][] tiles;

    /** A cell's value is shown as `symbols.get(value)`. For Queens they are "" and "Q". */
    MovePlayer(int[][] start, List<Move> moves, List<String> symbols) {
        addTiles(start.length);
        // TODO: add any fields and methods that you need.
    }

    /** Provided: a blank tile for each cell. */
    void addTiles(int size) {
        tiles = new Label[size][size];
        for (int cell = 0; cell < size * size; cell++) {
            Label tile = new Label("");
            tile.setMinSize(48, 48);
            tile.setStyle("-fx-alignment: center; -fx-background-color: #eaeef2;");
            tiles[cell / size][cell % size] = tile;
            board.add(tile, cell % size, cell / size);
        }
    }
}
