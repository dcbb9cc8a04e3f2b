package backtrack.drawing.diagram;

import backtrack.drawing.Area;
import backtrack.drawing.Colour;
import backtrack.drawing.Drawing;
import backtrack.drawing.DrawingBuilder;
import backtrack.drawing.Shape;
import backtrack.drawing.ShapeStyle;
import backtrack.drawing.TextStyle;
import backtrack.lesson.diagram.DiagramContent.Mark;

import org.jspecify.annotations.Nullable;

import java.util.Objects;

/** The boxes and words of a diagram, which is as large as they turn out to be. */
final class DiagramParts {
    static final TextStyle VALUE = TextStyle.code(13, Colour.TEXT).centred();
    static final TextStyle ASIDE = TextStyle.prose(12, Colour.MUTED).centred();
    static final ShapeStyle LINE = ShapeStyle.stroked(Colour.LINE, 1.3);

    private final DrawingBuilder shapes = new DrawingBuilder();
    private @Nullable Area extent;

    /** Marks differ in their outlines as well as their colours. */
    static ShapeStyle style(Mark mark) {
        return switch (mark) {
            case NONE -> ShapeStyle.of(Colour.PLAIN_FILL, Colour.LINE, 1);
            case PATH, LIT -> ShapeStyle.of(Colour.ACCENT_FILL, Colour.ACCENT, 2);
            case DEAD -> ShapeStyle.of(Colour.BAD_FILL, Colour.BAD, 1.5);
            case SOLUTION -> ShapeStyle.of(Colour.GOOD_FILL, Colour.GOOD, 2);
            case GONE -> ShapeStyle.stroked(Colour.LINE, 1).dashed(2, 4);
        };
    }

    /** For what lies between the other parts, and takes no room of its own. */
    DrawingBuilder between() {
        return shapes;
    }

    void add(Shape shape, Area area) {
        shapes.add(shape);
        extent = extent == null ? area : extent.union(area);
    }

    void text(String words, double x, double y, TextStyle style) {
        if (!words.isBlank()) {
            Shape.Text text = new Shape.Text(words, x, y, style);
            add(text, text.area());
        }
    }

    /** The words in a box, struck out if they are gone. */
    void value(String words, Mark mark, Area box) {
        text(
                words,
                box.centreX(),
                box.centreY(),
                mark == Mark.GONE ? VALUE.coloured(Colour.MUTED) : VALUE);
        if (mark == Mark.GONE && !words.isBlank()) {
            double half = VALUE.width(words) / 2;
            shapes.line(
                    box.centreX() - half,
                    box.centreY(),
                    box.centreX() + half,
                    box.centreY(),
                    ShapeStyle.stroked(Colour.MUTED, 1));
        }
    }

    Drawing drawing(String description) {
        Area all = Objects.requireNonNull(extent).grown(1.5);
        Shape moved = new Shape.Group(Math.ceil(-all.x()), Math.ceil(-all.y()), 1, shapes.shapes());
        return new DrawingBuilder()
                .add(moved)
                .build(Math.ceil(all.width()) + 1, Math.ceil(all.height()) + 1, description);
    }
}
