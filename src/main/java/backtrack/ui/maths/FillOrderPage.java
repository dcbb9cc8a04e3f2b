package backtrack.ui.maths;

import static backtrack.ui.theme.CommonControls.hbox;

import backtrack.drawing.Area;
import backtrack.drawing.Colour;
import backtrack.drawing.DrawingBuilder;
import backtrack.drawing.ShapeStyle;
import backtrack.drawing.TextStyle;
import backtrack.drawing.board.PieceShapes;
import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.puzzle.FillOrder;
import backtrack.puzzle.Sudoku;
import backtrack.ui.drawing.ShapePainter;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.Icon;

import javafx.animation.KeyFrame;
import javafx.animation.KeyValue;
import javafx.animation.Timeline;
import javafx.geometry.Pos;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.util.Duration;

import java.util.List;

/** One puzzle filled by both strategies, side by side, each cell numbered by its turn. */
final class FillOrderPage extends MathsPage {
    private static final Duration STEP = Duration.millis(350);

    /** One strategy's board. */
    private final class Side extends VBox {
        private final String name;
        private final List<FillOrder.Step> steps;
        private final GridCanvas canvas = new GridCanvas(this::draw);
        private final Label latest = CommonControls.paragraph("", "latest");

        Side(String name, List<FillOrder.Step> steps) {
            this.name = name;
            this.steps = steps;
            setAlignment(Pos.TOP_CENTER);
            setVgrow(canvas, Priority.ALWAYS);
            HBox.setHgrow(this, Priority.ALWAYS);
            setPrefWidth(100);
            getChildren().addAll(CommonControls.label(name, "figure", "mono"), canvas, latest);
        }

        void show() {
            FillOrder.Step step = filled() == 0 ? null : steps.get(filled() - 1);
            latest.setText(
                    step == null
                            ? ""
                            : "Turn %s: %s on %s, of %s."
                                    .formatted(
                                            filled(),
                                            step.digit(),
                                            step.cell(),
                                            CommonControls.count(step.candidates(), "candidate")));
            canvas.setAccessibleText(name + ". " + latest.getText());
            canvas.redraw(puzzle.size(), puzzle.size());
        }

        long choices() {
            return steps.stream().limit(filled()).filter(step -> step.candidates() > 1).count();
        }

        private Node draw(double side) {
            GridCellShapes tiles = new GridCellShapes(puzzle, side);
            Group picture = tiles.ground();
            DrawingBuilder marks = new DrawingBuilder();
            TextStyle numbers = PieceShapes.digits(side * 0.62, Colour.INK);
            for (int turn = 0; turn < filled(); turn++) {
                Cell cell = steps.get(turn).cell();
                Node shade =
                        new ShapePainter(
                                List.of(
                                        tiles.square(
                                                cell, 0.92, ShapeStyle.filled(Colour.LIT_INK))));
                shade.setOpacity(0.05 + 0.5 * turn / steps.size());
                picture.getChildren().add(shade);
                Area area = tiles.pieces().grid().area(cell);
                marks.text("" + (turn + 1), area.centreX(), area.centreY(), numbers);
                if (steps.get(turn).candidates() > 1) {
                    marks.add(
                            tiles.pieces()
                                    .disc(cell, 0.76, ShapeStyle.stroked(Colour.BACK_INK, 2)));
                }
                if (turn == filled() - 1) {
                    marks.add(tiles.square(cell, 0.92, ShapeStyle.stroked(Colour.LIT_INK, 3)));
                }
            }
            picture.getChildren().add(new ShapePainter(marks.shapes()));
            return picture;
        }
    }

    private final Sudoku puzzle;
    private final Slider turn = new Slider();
    private final Timeline playing = new Timeline();
    private final Side rows;
    private final Side fewest;

    FillOrderPage(Sudoku puzzle, Board solution) {
        this.puzzle = puzzle;
        rows = new Side("rows", FillOrder.byRows(puzzle, solution));
        fewest = new Side("fewest", FillOrder.byFewest(puzzle, solution));
        turn.setMax(rows.steps.size());
        turn.setValue(turn.getMax());
        turn.setBlockIncrement(1);
        turn.setAccessibleText("Cells filled");
        turn.setOnMousePressed(_ -> playing.stop());
        turn.setOnKeyPressed(_ -> playing.stop());
        turn.valueProperty()
                .addListener(
                        (_, before, _) -> {
                            if (before.intValue() != filled()) {
                                show();
                            }
                        });
        sceneProperty().addListener(_ -> playing.stop());
        lay(
                hbox("sides", rows, fewest),
                "Which cell should come next?",
                CommonControls.paragraph(
                        "Both strategies reach the same solution. The small numbers give each"
                            + " cell's turn, and later turns are darker. Dead ends are left out."),
                CommonControls.paragraph(
                        "A ring marks a cell that had more than one candidate when its turn came."
                                + " Each ring is a place where the search could go wrong."),
                Icon.PLAY.labelled("Play from the start", this::play),
                turn);
        show();
    }

    private int filled() {
        return (int) turn.getValue();
    }

    private void play() {
        playing.stop();
        turn.setValue(0);
        playing.getKeyFrames()
                .setAll(
                        new KeyFrame(
                                STEP.multiply(turn.getMax()),
                                new KeyValue(turn.valueProperty(), turn.getMax())));
        playing.playFromStart();
    }

    private void show() {
        rows.show();
        fewest.show();
        say(
                "After %s, rows has faced %s and fewest %s."
                        .formatted(
                                CommonControls.count(filled(), "cell"),
                                CommonControls.count(rows.choices(), "choice"),
                                fewest.choices()),
                this);
    }
}
