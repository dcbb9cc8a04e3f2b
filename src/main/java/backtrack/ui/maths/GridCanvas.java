package backtrack.ui.maths;

import backtrack.drawing.grid.GridGeometry;

import javafx.scene.AccessibleRole;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.Region;

import java.util.function.DoubleFunction;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;

/** A drawing on squared paper, redrawn as large as its room allows. */
final class GridCanvas extends Region {
    private final Group paper = new Group();
    private final DoubleFunction<Node> drawing;
    private int rows = 1;
    private int columns = 1;
    private double side;

    /** The drawing is told the side of a square. */
    GridCanvas(DoubleFunction<Node> drawing) {
        this.drawing = drawing;
        getStyleClass().add("board");
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        paper.setManaged(false);
        getChildren().add(paper);
        setMinSize(160, 160);
        setPrefSize(600, 600);
    }

    /** Lets a click or the arrow keys choose a square, by its place in reading order. */
    void letChoose(IntSupplier chosen, IntConsumer choose) {
        getStyleClass().add("reachable");
        setFocusTraversable(true);
        setOnMousePressed(
                click -> {
                    requestFocus();
                    int row = (int) Math.floor((click.getY() - paper.getLayoutY()) / side);
                    int column = (int) Math.floor((click.getX() - paper.getLayoutX()) / side);
                    if (row >= 0 && row < rows && column >= 0 && column < columns) {
                        choose.accept(row * columns + column);
                    }
                });
        setOnKeyPressed(
                key -> {
                    int step =
                            switch (key.getCode()) {
                                case LEFT -> -1;
                                case RIGHT -> 1;
                                case UP -> -columns;
                                case DOWN -> columns;
                                default -> 0;
                            };
                    if (step != 0) {
                        choose.accept(Math.floorMod(chosen.getAsInt() + step, rows * columns));
                        key.consume();
                    }
                });
    }

    /** Draws again, on this many squares. */
    void redraw(int down, int across) {
        rows = down;
        columns = across;
        side = 0;
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        double margins = 2 * GridGeometry.MARGIN;
        double fitting =
                Math.max(
                        4,
                        Math.floor(
                                Math.min(
                                        (getWidth() - margins) / columns,
                                        (getHeight() - margins) / rows)));
        if (fitting != side) {
            side = fitting;
            paper.getChildren().setAll(drawing.apply(side));
            paper.applyCss();
        }
        paper.setLayoutX(Math.floor((getWidth() - columns * side) / 2));
        paper.setLayoutY(Math.floor((getHeight() - rows * side) / 2));
    }
}
