package backtrack.drawing.memory;

import backtrack.drawing.Area;
import backtrack.drawing.Colour;
import backtrack.drawing.ShapeStyle;
import backtrack.drawing.SvgPainter;
import backtrack.drawing.TextStyle;
import backtrack.run.memory.MemoryObject.Marker;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;

/** Draws the names of index variables, each with a small triangle that points at its element. */
final class IndexMarkerShapes {
    static final double HEIGHT = 20;

    private static final TextStyle NAME = TextStyle.code(12, Colour.ACCENT).bolded();
    private static final double SPACE = 7;

    private record Label(double point, String text, TextStyle style) {
        double width() {
            return style.width(text);
        }
    }

    private IndexMarkerShapes() {}

    /** Those that point at one element share a label. */
    private static List<Label> labels(List<Marker> markers, IntToDoubleFunction pointOf) {
        SortedMap<Integer, List<Marker>> together =
                markers.stream()
                        .collect(
                                Collectors.groupingBy(
                                        Marker::position, TreeMap::new, Collectors.toList()));
        List<Label> labels = new ArrayList<>();
        for (Map.Entry<Integer, List<Marker>> at : together.entrySet()) {
            String text = at.getValue().stream().map(Marker::name).collect(Collectors.joining(","));
            boolean running = at.getValue().stream().anyMatch(Marker::running);
            TextStyle style = running ? NAME : NAME.coloured(Colour.MUTED);
            labels.add(new Label(pointOf.applyAsDouble(at.getKey()), text, style));
        }
        return labels;
    }

    /** Under a row of cells. Labels that would touch are eased apart, and their triangles stay. */
    static void below(
            MemoryCardBuilder card,
            List<Marker> markers,
            IntToDoubleFunction xOf,
            double top,
            double width) {
        List<Label> labels = labels(markers, xOf);
        double room = width - 4 - SPACE * (labels.size() - 1);
        double needed = labels.stream().mapToDouble(Label::width).sum();
        if (needed > room) {
            labels.replaceAll(
                    it -> {
                        String text = it.style().shortened(it.text(), it.width() * room / needed);
                        return new Label(it.point(), text, it.style());
                    });
        }
        double[] lefts = new double[labels.size()];
        double edge = 2;
        for (int at = 0; at < lefts.length; at++) {
            lefts[at] = Math.max(edge, labels.get(at).point() - labels.get(at).width() / 2);
            edge = lefts[at] + labels.get(at).width() + SPACE;
        }
        edge = width - 2;
        for (int at = lefts.length - 1; at >= 0; at--) {
            Label label = labels.get(at);
            double left = Math.min(lefts[at], edge - label.width());
            edge = left - SPACE;
            triangle(card, "M%s %sl4.5 5.5h-9z", label.point(), top + 1, label);
            card.shapes.text(label.text(), left, top + 12.5, label.style());
        }
    }

    /** Beside a column of cells: on its right if the room is positive, and else on its left. */
    static void beside(
            MemoryCardBuilder card,
            List<Marker> markers,
            IntToDoubleFunction yOf,
            double x,
            double room) {
        for (Label label : labels(markers, yOf)) {
            String path = room > 0 ? "M%s %sl5.5 4.5v-9z" : "M%s %sl-5.5 4.5v-9z";
            triangle(card, path, x, label.point(), label);
            card.shapes.text(
                    label.style().shortened(label.text(), Math.abs(room) - 8),
                    x + Math.copySign(8, room),
                    label.point(),
                    room > 0 ? label.style() : label.style().rightAligned());
        }
    }

    private static void triangle(
            MemoryCardBuilder card, String path, double x, double y, Label label) {
        card.shapes.outline(
                SvgPainter.format(path, x, y), ShapeStyle.filled(label.style().colour()));
        if (label.style().equals(NAME)) {
            card.pointAt(Area.around(x, y, 2 * HEIGHT, 2 * HEIGHT));
        }
    }
}
