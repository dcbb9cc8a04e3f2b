package backtrack.drawing;

import java.util.List;

/** One thing to paint. Shapes are values, so a painter can tell which of them have changed. */
public sealed interface Shape {
    record Box(Area area, double radius, ShapeStyle style) implements Shape {}

    record Oval(Area area, ShapeStyle style) implements Shape {}

    record Line(double x1, double y1, double x2, double y2, ShapeStyle style) implements Shape {}

    /** Any other form, as the steps of an SVG path, which JavaFX also reads. */
    record Outline(String steps, ShapeStyle style) implements Shape {}

    /**
     * One line of text. Its style says which part is at {@code x}, and its middle is at {@code y}.
     */
    record Text(String words, double x, double y, TextStyle style) implements Shape {
        /** A line break or a control character would upset a painter, so it is shown as a sign. */
        public Text {
            if (words.codePoints().anyMatch(Text::isUnprintable)) {
                int[] shown = words.codePoints().map(Text::printable).toArray();
                words = new String(shown, 0, shown.length);
            }
        }

        private static boolean isUnprintable(int point) {
            return Character.isISOControl(point)
                    || Character.getType(point) == Character.SURROGATE
                    || point == 0xFFFE
                    || point == 0xFFFF;
        }

        private static int printable(int point) {
            return point == '\n'
                    ? '↵'
                    : point == '\t' ? ' ' : isUnprintable(point) ? 0xFFFD : point;
        }

        /** Where the letters stand, so that capitals and digits are centred on {@code y}. */
        public double baseline() {
            return y + style.size() * 0.36;
        }

        public Area area() {
            double width = style.width(words);
            return new Area(
                    x - width * style.anchor().share(),
                    y - style.size() * 0.6,
                    width,
                    style.size() * 1.2);
        }
    }

    /** Shapes that are scaled about their own origin, which is then moved to a point. */
    record Group(double x, double y, double scale, List<Shape> shapes) implements Shape {
        public Group {
            shapes = List.copyOf(shapes);
        }
    }

    /** False only if the shape is sure to lie outside the area. */
    default boolean mayShowIn(Area view) {
        return switch (this) {
            case Box box -> view.overlaps(box.area().grown(box.style().width()));
            case Oval oval -> view.overlaps(oval.area().grown(oval.style().width()));
            case Line line ->
                    view.overlaps(
                            Area.between(line.x1(), line.y1(), line.x2(), line.y2())
                                    .grown(line.style().width()));
            case Text text -> view.overlaps(text.area());
            case Outline _ -> true;
            case Group(double x, double y, double scale, List<Shape> shapes) -> {
                Area inside =
                        new Area(
                                (view.x() - x) / scale,
                                (view.y() - y) / scale,
                                view.width() / scale,
                                view.height() / scale);
                yield shapes.stream().anyMatch(shape -> shape.mayShowIn(inside));
            }
        };
    }
}
