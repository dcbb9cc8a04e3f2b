package backtrack.ui.drawing;

import backtrack.drawing.Area;
import backtrack.drawing.Colour;
import backtrack.drawing.Shape;
import backtrack.drawing.ShapeStyle;
import backtrack.drawing.TextStyle;

import javafx.css.CssMetaData;
import javafx.css.SimpleStyleableBooleanProperty;
import javafx.css.Styleable;
import javafx.css.StyleablePropertyFactory;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.shape.CubicCurve;
import javafx.scene.shape.Ellipse;
import javafx.scene.shape.Line;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.SVGPath;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;
import javafx.scene.transform.Affine;

import org.jspecify.annotations.Nullable;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Paints shapes as JavaFX nodes, in the theme's colours. Nodes stay sharp at any zoom, which a
 * canvas does not. A shape that was there before keeps its node, so a frame costs what has changed.
 */
public final class ShapePainter extends Group {
    private static final StyleablePropertyFactory<ShapePainter> STYLES =
            new StyleablePropertyFactory<>(Node.getClassCssMetaData());
    private static final CssMetaData<ShapePainter, Boolean> DARK =
            STYLES.createBooleanCssMetaData("-dark-colours", painter -> painter.dark, false);

    private final SimpleStyleableBooleanProperty dark = new SimpleStyleableBooleanProperty(DARK);
    private List<Shape> shapes = List.of();

    public ShapePainter() {
        getStyleClass().add("shape-painter");
        setAutoSizeChildren(false);
        dark.addListener(_ -> recolour(this));
    }

    public ShapePainter(List<Shape> shapes) {
        this();
        paint(shapes);
    }

    /** Shows these shapes in place of the last. */
    public void paint(List<Shape> next) {
        if (!next.equals(shapes)) {
            shapes = next;
            fill(this, next);
        }
    }

    public List<Shape> shapes() {
        return shapes;
    }

    @Override
    public List<CssMetaData<? extends Styleable, ?>> getCssMetaData() {
        return STYLES.getCssMetaData();
    }

    private void fill(Group parent, List<Shape> next) {
        Map<Object, Deque<Node>> old = new HashMap<>();
        for (Node node : parent.getChildren()) {
            old.computeIfAbsent(node.getUserData(), _ -> new ArrayDeque<>(1)).add(node);
        }
        List<Node> nodes = new ArrayList<>(next.size());
        for (Shape shape : next) {
            Deque<Node> same = old.get(shape);
            nodes.add(same == null || same.isEmpty() ? node(shape) : same.remove());
        }
        // Replacing only the stretch that differs leaves the rest of the screen undisturbed.
        List<Node> shown = parent.getChildren();
        int common = Math.min(shown.size(), nodes.size());
        int head = 0;
        while (head < common && shown.get(head).equals(nodes.get(head))) {
            head++;
        }
        int tail = 0;
        while (head + tail < common
                && shown.get(shown.size() - 1 - tail).equals(nodes.get(nodes.size() - 1 - tail))) {
            tail++;
        }
        if (head + tail < common / 2) {
            parent.getChildren().setAll(nodes);
        } else {
            parent.getChildren().remove(head, shown.size() - tail);
            shown.addAll(head, nodes.subList(head, nodes.size() - tail));
        }
    }

    private Node node(Shape shape) {
        Node node =
                switch (shape) {
                    case Shape.Box(Area area, double radius, ShapeStyle style) -> {
                        Rectangle box =
                                new Rectangle(area.x(), area.y(), area.width(), area.height());
                        box.setArcWidth(
                                Math.min(2 * radius, Math.min(area.width(), area.height())));
                        box.setArcHeight(box.getArcWidth());
                        yield stroked(box, style);
                    }
                    case Shape.Oval(Area area, ShapeStyle style) ->
                            stroked(
                                    new Ellipse(
                                            area.centreX(),
                                            area.centreY(),
                                            area.width() / 2,
                                            area.height() / 2),
                                    style);
                    case Shape.Line it ->
                            stroked(new Line(it.x1(), it.y1(), it.x2(), it.y2()), it.style());
                    case Shape.Curve it ->
                            stroked(
                                    new CubicCurve(
                                            it.x1(), it.y1(), it.cx1(), it.cy1(), it.cx2(),
                                            it.cy2(), it.x2(), it.y2()),
                                    it.style());
                    case Shape.Outline(String steps, ShapeStyle style) -> {
                        SVGPath path = new SVGPath();
                        path.setContent(steps);
                        yield stroked(path, style);
                    }
                    case Shape.Text text -> text(text);
                    case Shape.Group(double x, double y, double scale, List<Shape> inside) -> {
                        Group group = new Group(inside.stream().map(this::node).toList());
                        group.getTransforms().add(new Affine(scale, 0, x, 0, scale, y));
                        yield group;
                    }
                };
        node.setUserData(shape);
        colour(node);
        return node;
    }

    private static Node stroked(javafx.scene.shape.Shape node, ShapeStyle style) {
        if (style.stroke() != Colour.NONE) {
            node.setStrokeWidth(style.width());
            node.setStrokeLineCap(StrokeLineCap.ROUND);
            node.setStrokeLineJoin(StrokeLineJoin.ROUND);
        }
        if (style.dash() > 0) {
            node.getStrokeDashArray().setAll(style.dash(), style.gap());
        }
        return node;
    }

    private static Node text(Shape.Text shape) {
        TextStyle style = shape.style();
        Text text = new Text(shape.words());
        text.setFont(
                Font.font(
                        style.monospace() ? "DejaVu Sans Mono" : "Inter",
                        style.bold() ? FontWeight.BOLD : FontWeight.NORMAL,
                        style.size()));
        text.setX(shape.x() - text.getLayoutBounds().getWidth() * style.anchor().share());
        text.setY(shape.baseline());
        return text;
    }

    private void recolour(Group parent) {
        for (Node node : parent.getChildren()) {
            if (node instanceof Group group) {
                recolour(group);
            } else {
                colour(node);
            }
        }
    }

    private void colour(Node node) {
        ShapeStyle style =
                switch ((Shape) node.getUserData()) {
                    case Shape.Box it -> it.style();
                    case Shape.Oval it -> it.style();
                    case Shape.Line it -> it.style();
                    case Shape.Curve it -> it.style();
                    case Shape.Outline it -> it.style();
                    case Shape.Text it -> ShapeStyle.filled(it.style().colour());
                    case Shape.Group _ -> ShapeStyle.filled(Colour.NONE);
                };
        if (node instanceof javafx.scene.shape.Shape painted) {
            painted.setFill(paint(style.fill()));
            painted.setStroke(paint(style.stroke()));
        }
    }

    private @Nullable Color paint(Colour colour) {
        return colour == Colour.NONE ? null : Color.web(colour.css(dark.get()));
    }
}
