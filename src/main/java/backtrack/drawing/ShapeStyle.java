package backtrack.drawing;

/**
 * How a shape is filled and outlined. Lines have round ends and corners.
 *
 * @param dash the length of each dash, or 0 for an unbroken line
 * @param gap the length between dashes
 */
public record ShapeStyle(Colour fill, Colour stroke, double width, double dash, double gap) {
    public static ShapeStyle of(Colour fill, Colour stroke, double width) {
        return new ShapeStyle(fill, stroke, width, 0, 0);
    }

    public static ShapeStyle filled(Colour fill) {
        return of(fill, Colour.NONE, 0);
    }

    public static ShapeStyle stroked(Colour stroke, double width) {
        return of(Colour.NONE, stroke, width);
    }

    public ShapeStyle dashed(double on, double off) {
        return new ShapeStyle(fill, stroke, width, on, off);
    }
}
