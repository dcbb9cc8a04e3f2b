package backtrack.drawing;

import java.util.List;
import java.util.Optional;

/**
 * A picture that is laid out and ready to paint. It is measured in pixels, from its top left.
 *
 * @param description what a screen reader says
 * @param shapes from the back to the front
 */
public record Drawing(
        double width,
        double height,
        String description,
        List<Shape> shapes,
        List<ClickTarget> targets) {
    public static final Drawing EMPTY = new Drawing(0, 0, "", List.of(), List.of());

    public Drawing {
        shapes = List.copyOf(shapes);
        targets = List.copyOf(targets);
    }

    /** Of targets that overlap, the one added last is in front. */
    public Optional<ClickTarget> targetAt(double x, double y) {
        return targets.reversed().stream().filter(it -> it.area().contains(x, y)).findFirst();
    }
}
