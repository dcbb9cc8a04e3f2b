package backtrack.drawing.diagram;

import static backtrack.drawing.diagram.DiagramParts.ASIDE;
import static backtrack.drawing.diagram.DiagramParts.LINE;
import static backtrack.drawing.diagram.DiagramParts.VALUE;

import backtrack.drawing.Area;
import backtrack.drawing.Colour;
import backtrack.drawing.Drawing;
import backtrack.drawing.Shape;
import backtrack.drawing.ShapeStyle;
import backtrack.drawing.SvgPainter;
import backtrack.drawing.TextStyle;
import backtrack.lesson.diagram.DiagramContent.Boxes;
import backtrack.lesson.diagram.DiagramContent.Boxes.Box;
import backtrack.lesson.diagram.DiagramContent.Mark;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A {@code [list]}, {@code [row]}, {@code [stack]} or {@code [map]}. */
final class BoxDiagramLayout {
    private static final double HEIGHT = 30;
    private static final double GAP = 4;
    private static final double ARROW = 24;
    private static final TextStyle POINTER = TextStyle.code(12, Colour.ACCENT);
    private static final ShapeStyle POINTING = ShapeStyle.stroked(Colour.ACCENT, 1.3);

    private final DiagramParts parts = new DiagramParts();

    BoxDiagramLayout(Boxes content) {
        List<Box> boxes = content.boxes();
        if (boxes.isEmpty()) {
            Area area = new Area(0, 0, widthOf("empty"), HEIGHT);
            box("", Mark.GONE, area);
            parts.text("empty", area.centreX(), area.centreY(), VALUE.coloured(Colour.MUTED));
        }
        switch (content.shape()) {
            case LIST, ROW -> across(boxes);
            case STACK -> stack(boxes);
            case MAP -> map(boxes);
        }
    }

    Drawing drawing(String description) {
        return parts.drawing(description);
    }

    private void across(List<Box> boxes) {
        // Where the words of the pointers end, on each line below the boxes.
        List<Double> ends = new ArrayList<>();
        double x = 0;
        for (Box box : boxes) {
            Area area = new Area(x, 0, widthOf(box.value()), HEIGHT);
            double middle = area.centreX();
            box(box.value(), box.mark(), area);
            parts.text(box.key(), middle, -10, ASIDE);
            if (!box.pointer().isEmpty()) {
                double half = POINTER.width(box.pointer()) / 2;
                int line = 0;
                while (line < ends.size() && ends.get(line) + 8 > middle - half) {
                    line++;
                }
                if (line == ends.size()) {
                    ends.add(0.0);
                }
                ends.set(line, middle + half);
                double tail = HEIGHT + 20 + line * 20;
                parts.between().arrow(middle, tail, middle, HEIGHT + 3, POINTING);
                parts.text(box.pointer(), middle, tail + 10, POINTER.centred());
            }
            x = area.right() + GAP;
        }
    }

    private void stack(List<Box> boxes) {
        double width = Math.max(56, boxes.isEmpty() ? widthOf("empty") : widest(boxes, Box::value));
        double y = 0;
        for (Box box : boxes) {
            box(box.value(), box.mark(), new Area(0, y, width, HEIGHT));
            pointAt(box, width + 7, y);
            y += HEIGHT + GAP;
        }
        Area cup = Area.between(-5, -4, width + 5, Math.max(y, HEIGHT + GAP) + 1);
        parts.add(
                new Shape.Outline(
                        SvgPainter.format(
                                "M%s %sV%sH%sV%2$s", cup.x(), cup.y(), cup.bottom(), cup.right()),
                        LINE),
                cup);
    }

    private void map(List<Box> boxes) {
        double keys = widest(boxes, Box::key);
        double y = 0;
        for (Box box : boxes) {
            Area key = new Area(0, y, keys, HEIGHT);
            Area value = new Area(keys + ARROW + 6, y, widthOf(box.value()), HEIGHT);
            ShapeStyle style =
                    box.mark() == Mark.NONE
                            ? ShapeStyle.of(Colour.MUTED_FILL, Colour.LINE, 1)
                            : DiagramParts.style(box.mark());
            parts.add(new Shape.Box(key, 4, style), key);
            parts.value(box.key(), box.mark(), key);
            parts.between().arrow(keys + 3, key.centreY(), value.x() - 3, key.centreY(), LINE);
            box(box.value(), box.mark(), value);
            pointAt(box, value.right() + 3, y);
            y += HEIGHT + GAP;
        }
    }

    private void pointAt(Box box, double right, double top) {
        if (!box.pointer().isEmpty()) {
            double y = top + HEIGHT / 2;
            parts.between().arrow(right + ARROW - 4, y, right, y, POINTING);
            parts.text(box.pointer(), right + ARROW, y, POINTER);
        }
    }

    private void box(String value, Mark mark, Area area) {
        parts.add(new Shape.Box(area, 4, DiagramParts.style(mark)), area);
        parts.value(value, mark, area);
    }

    private static double widthOf(String words) {
        return Math.max(34, Math.ceil(VALUE.width(words)) + 18);
    }

    private static double widest(List<Box> boxes, Function<Box, String> part) {
        return boxes.stream().map(part).mapToDouble(BoxDiagramLayout::widthOf).max().orElse(0);
    }
}
