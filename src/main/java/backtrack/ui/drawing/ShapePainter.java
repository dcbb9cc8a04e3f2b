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
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Paints shapes as JavaFX nodes, in the theme's colours. Nodes stay sharp at any zoom, which a
 * canvas does not. A shape that was there before keeps its node, and a new one takes over a spare
 * node of its kind: to style a node that is added costs several times as much as to change one.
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
        List<Node> shown = parent.getChildren();
        Map<Object, Node> byShape = new HashMap<>();
        shown.forEach(node -> byShape.put(node.getUserData(), node));
        List<@Nullable Node> unchanged = new ArrayList<>(next.size());
        next.forEach(shape -> unchanged.add(byShape.remove(shape)));
        Set<@Nullable Node> kept = new HashSet<>(unchanged);
        Map<Class<?>, Deque<Node>> spare = new HashMap<>();
        for (Node node : shown) {
            if (!kept.contains(node)) {
                spare.computeIfAbsent(node.getUserData().getClass(), _ -> new ArrayDeque<>())
                        .add(node);
            }
        }
        List<Node> nodes = new ArrayList<>(next.size());
        List<Node> added = new ArrayList<>();
        for (Shape shape : next) {
            Node node = unchanged.get(nodes.size());
            if (node == null) {
                Deque<Node> ofItsKind = spare.get(shape.getClass());
                Node old = ofItsKind == null ? null : ofItsKind.poll();
                node = node(shape, old);
                if (old == null) {
                    added.add(node);
                }
            }
            nodes.add(node);
        }
        // In three parts, since JavaFX keeps the nodes' styles only if setAll just reorders them.
        shown.retainAll(new HashSet<>(nodes));
        shown.addAll(added);
        if (!shown.equals(nodes)) {
            parent.getChildren().setAll(nodes);
        }
    }

    /** Makes a node of the same kind show a shape, or else a new node. */
    private Node node(Shape shape, @Nullable Node old) {
        Node node =
                switch (shape) {
                    case Shape.Box(Area area, double radius, ShapeStyle style) -> {
                        Rectangle box = old instanceof Rectangle it ? it : new Rectangle();
                        box.setX(area.x());
                        box.setY(area.y());
                        box.setWidth(area.width());
                        box.setHeight(area.height());
                        box.setArcWidth(
                                Math.min(2 * radius, Math.min(area.width(), area.height())));
                        box.setArcHeight(box.getArcWidth());
                        yield stroked(box, style);
                    }
                    case Shape.Oval(Area area, ShapeStyle style) -> {
                        Ellipse oval = old instanceof Ellipse it ? it : new Ellipse();
                        oval.setCenterX(area.centreX());
                        oval.setCenterY(area.centreY());
                        oval.setRadiusX(area.width() / 2);
                        oval.setRadiusY(area.height() / 2);
                        yield stroked(oval, style);
                    }
                    case Shape.Line line -> line(line, old instanceof Line it ? it : new Line());
                    case Shape.Outline(String steps, ShapeStyle style) -> {
                        SVGPath path = old instanceof SVGPath it ? it : new SVGPath();
                        path.setContent(steps);
                        yield stroked(path, style);
                    }
                    case Shape.Text text -> text(text, old instanceof Text it ? it : new Text());
                    case Shape.Group(double x, double y, double scale, List<Shape> inside) -> {
                        Group group = old instanceof Group it ? it : new Group();
                        fill(group, inside);
                        group.getTransforms().setAll(new Affine(scale, 0, x, 0, scale, y));
                        yield group;
                    }
                };
        node.setUserData(shape);
        colour(node);
        return node;
    }

    private static Node line(Shape.Line shape, Line line) {
        line.setStartX(shape.x1());
        line.setStartY(shape.y1());
        line.setEndX(shape.x2());
        line.setEndY(shape.y2());
        return stroked(line, shape.style());
    }

    private static Node stroked(javafx.scene.shape.Shape node, ShapeStyle style) {
        if (style.stroke() != Colour.NONE) {
            node.setStrokeWidth(style.width());
            node.setStrokeLineCap(StrokeLineCap.ROUND);
            node.setStrokeLineJoin(StrokeLineJoin.ROUND);
            node.getStrokeDashArray()
                    .setAll(style.dash() > 0 ? List.of(style.dash(), style.gap()) : List.of());
        }
        return node;
    }

    private static Node text(Shape.Text shape, Text text) {
        TextStyle style = shape.style();
        text.setFont(
                Font.font(
                        style.monospace() ? "DejaVu Sans Mono" : "Inter",
                        style.bold() ? FontWeight.BOLD : FontWeight.NORMAL,
                        style.size()));
        text.setText(shape.words());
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
