package backtrack.ui.visualiser;

import static backtrack.ui.theme.CommonControls.styled;

import backtrack.puzzle.Cell;
import backtrack.puzzle.Queens;
import backtrack.search.AnimationFrame;
import backtrack.search.SearchMove;

import javafx.animation.Animation;
import javafx.animation.Interpolator;
import javafx.animation.KeyFrame;
import javafx.animation.KeyValue;
import javafx.animation.Timeline;
import javafx.beans.value.WritableValue;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.shape.Rectangle;
import javafx.util.Duration;

import java.util.ArrayList;
import java.util.List;

/**
 * What is drawn over the pieces for one move. Each kind has a shape of its own: a placement is
 * framed, a rejection is struck through and points at its cause, an undo has an arrow that turns
 * back, and an earlier try is a cross.
 */
final class MoveMarksView extends Group {
    private final AnimationFrame.Scene scene;
    private final double side;
    private final PieceShapes glyphs;
    private final boolean queens;
    private final List<Runnable> from = new ArrayList<>();
    private final List<KeyValue> to = new ArrayList<>();

    MoveMarksView(AnimationFrame.Scene scene, double side) {
        this.scene = scene;
        this.side = side;
        glyphs = new PieceShapes(side);
        queens = scene.puzzle() instanceof Queens;
        SearchMove move = scene.move();
        double width = side * scene.puzzle().size();
        if (scene.solved()) {
            add(frame(-3, -3, width + 6, width + 6), "solved");
        } else if (move != null) {
            add(
                    scene.byColumn()
                            ? frame(move.cell().column() * side, -4, side, width + 8)
                            : frame(-4, move.cell().row() * side, width + 8, side),
                    "lit-row");
            scene.tried().forEach(this::drawEarlier);
        }
        if (move != null) {
            draw(move);
        }
    }

    private void drawEarlier(SearchMove tried) {
        if (queens && scene.board().at(tried.cell()) == 0) {
            put(
                    tried.kind() == SearchMove.Kind.UNDO
                            ? glyphs.turnBack("tried")
                            : glyphs.cross(),
                    centre(tried.cell()));
        }
    }

    private void draw(SearchMove move) {
        Point2D centre = centre(move.cell());
        if (!queens || move.kind() == SearchMove.Kind.PLACE) {
            String style = move.kind() == SearchMove.Kind.PLACE ? "placed-cell" : "current-cell";
            add(
                    frame(
                            centre.getX() - side / 2 + 4,
                            centre.getY() - side / 2 + 4,
                            side - 8,
                            side - 8),
                    style);
        }
        switch (move.kind()) {
            case PLACE, MISPLACE -> {
                Node piece = piece(move, move.kind() == SearchMove.Kind.PLACE ? "guess" : "wrong");
                tween(piece.translateYProperty(), -side * 0.35, 0);
                tween(piece.opacityProperty(), 0, 1);
            }
            case REJECT -> {
                piece(move, scene.conflicts().isEmpty() ? "passed" : "rejected");
                if (!scene.conflicts().isEmpty()) {
                    put(glyphs.slash(), centre);
                }
            }
            case UNDO -> {
                Node piece = piece(move, "undone");
                Node leaving = piece(move, "guess");
                tween(leaving.translateYProperty(), 0, -side * 0.5);
                tween(leaving.opacityProperty(), 1, 0);
                tween(piece.opacityProperty(), 0, 1);
                Node arrow = put(glyphs.turnBack("undone"), centre.add(side * 0.3, -side * 0.3));
                arrow.setScaleX(0.75);
                arrow.setScaleY(0.75);
            }
        }
        scene.conflicts().forEach(conflict -> point(centre, centre(conflict.with())));
    }

    private Node piece(SearchMove move, String style) {
        return put(
                queens ? glyphs.crown(style) : glyphs.digit(move.piece(), style),
                centre(move.cell()));
    }

    private void point(Point2D rejected, Point2D cause) {
        double radius = side * 0.42;
        Point2D along = cause.subtract(rejected).normalize();
        Point2D start = rejected.add(along.multiply(side * 0.34));
        Point2D end = cause.subtract(along.multiply(radius));
        Line line = new Line(start.getX(), start.getY(), end.getX(), end.getY());
        add(line, "pointer");
        add(new Circle(cause.getX(), cause.getY(), radius), "cause");
        tween(line.endXProperty(), start.getX(), end.getX());
        tween(line.endYProperty(), start.getY(), end.getY());
    }

    /** Leaves the property at its end, which is how the move looks when nothing is animated. */
    private void tween(WritableValue<Number> property, double start, double end) {
        property.setValue(end);
        from.add(() -> property.setValue(start));
        to.add(new KeyValue(property, end, Interpolator.EASE_OUT));
    }

    /** The move as it happens. */
    Animation entrance(Duration length) {
        from.forEach(Runnable::run);
        return new Timeline(new KeyFrame(length, to.toArray(KeyValue[]::new)));
    }

    private Point2D centre(Cell cell) {
        return new Point2D((cell.column() + 0.5) * side, (cell.row() + 0.5) * side);
    }

    private Rectangle frame(double x, double y, double width, double height) {
        Rectangle frame = new Rectangle(x, y, width, height);
        frame.setArcWidth(Math.min(10, side / 4));
        frame.setArcHeight(Math.min(10, side / 4));
        return frame;
    }

    private Node put(Node glyph, Point2D where) {
        glyph.setLayoutX(where.getX());
        glyph.setLayoutY(where.getY());
        getChildren().add(glyph);
        return glyph;
    }

    private void add(Node shape, String style) {
        getChildren().add(styled(shape, style));
    }
}
