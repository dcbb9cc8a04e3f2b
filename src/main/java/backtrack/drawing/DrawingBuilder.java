package backtrack.drawing;

import java.util.ArrayList;
import java.util.List;

/** Collects a drawing's shapes, from the back to the front. */
public final class DrawingBuilder {
    private final List<Shape> shapes = new ArrayList<>();
    private final List<ClickTarget> targets = new ArrayList<>();

    public DrawingBuilder add(Shape shape) {
        shapes.add(shape);
        return this;
    }

    public DrawingBuilder box(Area area, double radius, ShapeStyle style) {
        return add(new Shape.Box(area, radius, style));
    }

    public DrawingBuilder oval(Area area, ShapeStyle style) {
        return add(new Shape.Oval(area, style));
    }

    public DrawingBuilder line(double x1, double y1, double x2, double y2, ShapeStyle style) {
        return add(new Shape.Line(x1, y1, x2, y2, style));
    }

    /** A line whose head has its tip at the second point. */
    public DrawingBuilder arrow(double x1, double y1, double x2, double y2, ShapeStyle style) {
        ArrowHead head = ArrowHead.towards(x1, y1, x2, y2, style);
        return line(x1, y1, head.neckX(), head.neckY(), style).add(head.shape());
    }

    public DrawingBuilder outline(CharSequence steps, ShapeStyle style) {
        return steps.isEmpty() ? this : add(new Shape.Outline(steps.toString(), style));
    }

    /** One line of text, whose middle is at the height {@code y}. */
    public DrawingBuilder text(String words, double x, double y, TextStyle style) {
        return words.isBlank() ? this : add(new Shape.Text(words, x, y, style));
    }

    public DrawingBuilder target(Area area, long id, String tip) {
        targets.add(new ClickTarget(area, id, tip));
        return this;
    }

    /** Puts another drawing in this one, with its targets. */
    public DrawingBuilder place(Drawing other, double x, double y, double scale) {
        for (ClickTarget target : other.targets()) {
            Area area = target.area();
            target(
                    new Area(
                            x + area.x() * scale,
                            y + area.y() * scale,
                            area.width() * scale,
                            area.height() * scale),
                    target.id(),
                    target.tip());
        }
        return add(new Shape.Group(x, y, scale, other.shapes()));
    }

    public List<Shape> shapes() {
        return List.copyOf(shapes);
    }

    public Drawing build(double width, double height, String description) {
        return new Drawing(width, height, description, shapes, targets);
    }

    /** The line ends at the neck, inside the head, or its round end would blunt the tip. */
    private record ArrowHead(double neckX, double neckY, Shape shape) {
        static ArrowHead towards(double fromX, double fromY, double x, double y, ShapeStyle line) {
            double angle = Math.atan2(y - fromY, x - fromX);
            double length = 5 + 2 * line.width();
            double backX = -length * Math.cos(angle);
            double backY = -length * Math.sin(angle);
            String steps =
                    SvgPainter.format(
                            "M0 0L%s %sL%s %sZ",
                            backX - backY / 2,
                            backY + backX / 2,
                            backX + backY / 2,
                            backY - backX / 2);
            Shape head = new Shape.Outline(steps, ShapeStyle.filled(line.stroke()));
            return new ArrowHead(
                    x + backX * 0.8, y + backY * 0.8, new Shape.Group(x, y, 1, List.of(head)));
        }
    }
}
