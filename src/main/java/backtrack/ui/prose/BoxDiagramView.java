package backtrack.ui.prose;

import static backtrack.ui.prose.DiagramText.centred;
import static backtrack.ui.prose.DiagramText.startingAt;
import static backtrack.ui.prose.DiagramText.width;
import static backtrack.ui.theme.CommonControls.styled;

import backtrack.lesson.diagram.DiagramContent.Boxes;
import backtrack.lesson.diagram.DiagramContent.Boxes.Box;
import backtrack.lesson.diagram.DiagramContent.Mark;
import backtrack.ui.theme.CommonControls;

import javafx.scene.Group;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Polyline;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A {@code [list]}, {@code [row]}, {@code [stack]} or {@code [map]}. */
final class BoxDiagramView extends Group {
    private static final double HEIGHT = 30;
    private static final double GAP = 4;
    private static final double ARROW = 24;

    BoxDiagramView(Boxes drawing) {
        List<Box> boxes =
                drawing.boxes().isEmpty()
                        ? List.of(new Box("", "empty", "", Mark.NONE))
                        : drawing.boxes();
        CommonControls.markIf(drawing.boxes().isEmpty(), this, "no-boxes");
        switch (drawing.shape()) {
            case LIST, ROW -> across(boxes);
            case STACK -> stack(boxes);
            case MAP -> {
                if (drawing.boxes().isEmpty()) {
                    across(boxes);
                } else {
                    map(boxes);
                }
            }
        }
    }

    private void across(List<Box> boxes) {
        // Where the words of the pointers end, on each line below the boxes.
        List<Double> ends = new ArrayList<>();
        double x = 0;
        for (Box box : boxes) {
            double width = widthOf(box.value());
            double middle = x + width / 2;
            box(box.value(), box.mark(), x, 0, width);
            if (!box.key().isEmpty()) {
                getChildren()
                        .add(centred(DiagramText.aside(box.key(), "figure-aside"), middle, -10));
            }
            if (!box.pointer().isEmpty()) {
                Text words = centred(pointer(box), middle, 0);
                int line = 0;
                while (line < ends.size() && ends.get(line) + 8 > words.getX()) {
                    line++;
                }
                if (line == ends.size()) {
                    ends.add(0.0);
                }
                ends.set(line, words.getX() + width(words));
                double tail = HEIGHT + 20 + line * 20;
                words.setY(tail + 10);
                arrow(middle, tail, middle, HEIGHT + 3, "pointing");
                getChildren().add(words);
            }
            x += width + GAP;
        }
    }

    private void stack(List<Box> boxes) {
        double width = Math.max(56, widest(boxes, Box::value));
        double y = 0;
        for (Box box : boxes) {
            box(box.value(), box.mark(), 0, y, width);
            pointAt(box, width + 7, y);
            y += HEIGHT + GAP;
        }
        getChildren()
                .add(
                        styled(
                                new Polyline(-5, -4, -5, y + 1, width + 5, y + 1, width + 5, -4),
                                "figure-line"));
    }

    private void map(List<Box> boxes) {
        double keys = widest(boxes, Box::key);
        double y = 0;
        for (Box box : boxes) {
            double left = keys + ARROW + 6;
            box(box.key(), box.mark(), 0, y, keys).getStyleClass().add("is-key");
            arrow(keys + 3, y + HEIGHT / 2, left - 3, y + HEIGHT / 2, "leading");
            box(box.value(), box.mark(), left, y, widthOf(box.value()));
            pointAt(box, left + widthOf(box.value()) + 3, y);
            y += HEIGHT + GAP;
        }
    }

    private void pointAt(Box box, double right, double top) {
        if (!box.pointer().isEmpty()) {
            double y = top + HEIGHT / 2;
            arrow(right + ARROW - 4, y, right, y, "pointing");
            getChildren().add(startingAt(pointer(box), right + ARROW, y));
        }
    }

    private Group box(String value, Mark mark, double x, double y, double width) {
        Rectangle frame = styled(new Rectangle(x, y, width, HEIGHT), "figure-box", "slot");
        Group box = new Group(frame, centred(value(value), x + width / 2, y + HEIGHT / 2));
        getChildren().add(styled(box, "is-" + CommonControls.styleOf(mark)));
        return box;
    }

    /** An arrow that runs straight across or straight up. */
    private void arrow(double x, double y, double toX, double toY, String style) {
        double dx = Math.signum(toX - x) * 4;
        double dy = Math.signum(toY - y) * 4;
        double neckX = toX - 2 * dx;
        double neckY = toY - 2 * dy;
        Polygon head = new Polygon(toX, toY, neckX + dy, neckY + dx, neckX - dy, neckY - dx);
        getChildren()
                .addAll(
                        styled(new Line(x, y, neckX, neckY), "figure-line", style),
                        styled(head, "figure-head", style));
    }

    private static Text value(String words) {
        return DiagramText.code(words, 13, "figure-value");
    }

    private static Text pointer(Box box) {
        return DiagramText.code(box.pointer(), 12, "figure-pointer");
    }

    private static double widthOf(String words) {
        return Math.max(34, Math.ceil(width(value(words))) + 18);
    }

    private static double widest(List<Box> boxes, Function<Box, String> part) {
        return boxes.stream().map(part).mapToDouble(BoxDiagramView::widthOf).max().orElse(0);
    }
}
