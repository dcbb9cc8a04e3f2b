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
    final IntegerProperty step = new SimpleIntegerProperty(0);
    final int[][] start;
    final List<Move> moves;
    final List<String> symbols;
    boolean playing = false;

    /** A cell's value is shown as `symbols.get(value)`. For Queens they are "" and "Q". */
    MovePlayer(int[][] start, List<Move> moves, List<String> symbols) {
        addTiles(start.length);
        this.start = start;
        this.moves = moves;
        this.symbols = symbols;
        slider.setMax(moves.size());
        slider.valueProperty().bindBidirectional(step);
        step.addListener((property, old, now) -> draw());
        back.setOnAction(event -> go(-1));
        next.setOnAction(event -> go(1));
        play.setOnAction(event -> toggle());
        clock.getKeyFrames().add(new KeyFrame(Duration.millis(300), event -> tick()));
        clock.setCycleCount(Animation.INDEFINITE);
        draw();
    }

    void go(int by) {
        step.set(Math.max(0, Math.min(moves.size(), step.get() + by)));
    }

    void toggle() {
        if (!playing && step.get() == moves.size()) step.set(0);
        setPlaying(!playing);
    }

    void tick() {
        go(1);
        if (step.get() == moves.size()) setPlaying(false);
    }

    void setPlaying(boolean on) {
        playing = on;
        play.setText(on ? "Pause" : "Play");
        if (on) clock.play();
        else clock.stop();
    }

    void draw() {
        for (int row = 0; row < start.length; row++) {
            for (int col = 0; col < start.length; col++) {
                tiles[row][col].setText(symbols.get(start[row][col]));
            }
        }
        for (int i = 0; i < step.get(); i++) {
            Move move = moves.get(i);
            tiles[move.row()][move.col()].setText(symbols.get(move.after()));
        }
        caption.setText("Move " + step.get() + " of " + moves.size());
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
