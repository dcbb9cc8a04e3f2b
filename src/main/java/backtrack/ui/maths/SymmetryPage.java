package backtrack.ui.maths;

import backtrack.drawing.Colour;
import backtrack.drawing.Shape;
import backtrack.drawing.ShapeStyle;
import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.puzzle.ClashingPair;
import backtrack.puzzle.Sudoku;
import backtrack.puzzle.Symmetry;
import backtrack.ui.drawing.ShapePainter;
import backtrack.ui.theme.CommonControls;

import javafx.animation.Interpolator;
import javafx.animation.KeyFrame;
import javafx.animation.KeyValue;
import javafx.animation.Timeline;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import javafx.util.Duration;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** A full grid whose digits travel as each symmetry is applied. The rules check every result. */
final class SymmetryPage extends MathsPage {
    private static final Duration TRAVEL = Duration.millis(900);

    private final GridCanvas canvas = new GridCanvas(this::draw);
    private final Random random = new Random(1);
    private final Sudoku rules;
    private final boolean animated;

    /** The last valid grid, from which the next change starts. */
    private Board valid;

    private Board shown;
    private @Nullable Symmetry latest;
    private boolean travelled;

    SymmetryPage(Board grid, boolean animated) {
        this.animated = animated;
        valid = grid;
        shown = grid;
        rules = new Sudoku(Board.empty(grid.size()));
        FlowPane buttons =
                CommonControls.styled(
                        new FlowPane(
                                button("Swap rows in a band", Symmetry.SwapRows.class),
                                button("Swap bands", Symmetry.SwapBands.class),
                                button("Swap columns in a stack", Symmetry.SwapColumns.class),
                                button("Swap stacks", Symmetry.SwapStacks.class),
                                button("Relabel", Symmetry.Relabel.class),
                                button("Transpose", Symmetry.Transpose.class)),
                        "buttons");
        Runnable acrossBands =
                () ->
                        apply(
                                new Symmetry.SwapRows(
                                        random.nextInt(rules.boxHeight()), grid.size() - 1));
        lay(
                canvas,
                "How can you change a solved grid, and keep it solved?",
                CommonControls.paragraph(
                        "A band is a row of boxes, and a stack is a column of boxes. Each of these"
                            + " changes keeps the cells of every row, column and box together."),
                buttons,
                CommonControls.paragraph(
                        "This one looks as harmless. What does it do to the boxes?"),
                CommonControls.button("Swap rows of different bands", acrossBands));
        say("A solved grid. Choose a change.", canvas);
        canvas.redraw(grid.size(), grid.size());
    }

    private Button button(String name, Class<? extends Symmetry> kind) {
        List<Symmetry> choices =
                Symmetry.all(valid.size()).stream().filter(kind::isInstance).toList();
        return CommonControls.button(
                name, () -> apply(choices.get(random.nextInt(choices.size()))));
    }

    private void apply(Symmetry change) {
        shown = change.apply(valid);
        latest = change;
        travelled = !animated;
        int clashes = rules.clashes(shown).size();
        valid = clashes == 0 ? shown : valid;
        say(
                change.describe()
                        + (clashes == 0
                                ? ": the grid is still solved."
                                : ": now "
                                        + CommonControls.count(clashes, "pair")
                                        + " of digits clash. The next change starts from the grid"
                                        + " before this one."),
                canvas);
        canvas.redraw(shown.size(), shown.size());
    }

    private Node draw(double side) {
        GridCellShapes tiles = new GridCellShapes(rules, side);
        Group picture = tiles.ground();
        List<KeyValue> arrivals = new ArrayList<>();
        for (Cell cell : shown.filled()) {
            Node tile = tiles.coloured(cell, shown.at(cell), Colour.region(shown.at(cell) - 1));
            picture.getChildren().add(tile);
            // A symmetry undoes itself, so where a digit would go is where it came from.
            Cell from = latest == null ? cell : latest.move(cell, shown.size());
            boolean renamed = latest != null && latest.rename(shown.at(cell)) != shown.at(cell);
            if (!renamed && from.equals(cell)) {
                tile.setOpacity(latest == null ? 1 : 0.6);
                picture.getChildren().remove(tile);
                picture.getChildren().add(1, tile);
            } else if (!travelled) {
                tile.setTranslateX((from.column() - cell.column()) * side);
                tile.setTranslateY((from.row() - cell.row()) * side);
                tile.setScaleX(renamed ? 0 : 1);
                arrivals.add(new KeyValue(tile.translateXProperty(), 0, Interpolator.EASE_BOTH));
                arrivals.add(new KeyValue(tile.translateYProperty(), 0, Interpolator.EASE_BOTH));
                arrivals.add(new KeyValue(tile.scaleXProperty(), 1, Interpolator.EASE_BOTH));
            }
        }
        ShapeStyle ring = ShapeStyle.stroked(Colour.WRONG_INK, 2.4);
        List<Shape> rings =
                rules.clashes(shown).stream()
                        .flatMap((ClashingPair clash) -> Stream.of(clash.one(), clash.other()))
                        .map(cell -> tiles.square(cell, 0.86, ring))
                        .toList();
        picture.getChildren().add(new ShapePainter(rings));
        new Timeline(new KeyFrame(TRAVEL, arrivals.toArray(KeyValue[]::new))).play();
        travelled = true;
        return picture;
    }
}
