package backtrack.lesson.diagram;

import backtrack.lesson.diagram.Drawing.Boxes;
import backtrack.lesson.diagram.Drawing.Boxes.Box;
import backtrack.lesson.diagram.Drawing.Boxes.Shape;
import backtrack.lesson.diagram.Drawing.Mark;
import backtrack.lesson.diagram.Line.Halves;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Reads boxes, on lines of their own or between bars: {@code key -> value #mark <- pointer}. */
final class BoxesReader {
    private static final List<Mark> MARKS = List.of(Mark.LIT, Mark.GONE);

    private BoxesReader() {}

    static Boxes read(String kind, List<Line> lines) throws BadDrawing {
        Shape shape = Shape.valueOf(kind.toUpperCase(Locale.ROOT));
        List<Box> boxes = new ArrayList<>();
        int index = 0;
        for (Line line : lines) {
            for (String part : line.text().split("(?<=^| )\\|(?= |$)", -1)) {
                if (boxes.size() == Line.MOST) {
                    throw line.bad("a diagram may have %d boxes.", Line.MOST);
                }
                Line.Marked marked = line.marked(part, MARKS);
                Halves pointed = Halves.of(marked.text(), "<-");
                String key = "";
                String value = pointed.before();
                if (shape == Shape.MAP) {
                    Halves entry = Halves.of(value, "->");
                    if (entry.before().equals(value)) {
                        throw line.bad("a map's entry is written key -> value.");
                    }
                    key = entry.before();
                    value = entry.after();
                } else if (shape == Shape.LIST && marked.mark() != Mark.GONE) {
                    key = String.valueOf(index++);
                }
                boxes.add(new Box(key, value, pointed.after(), marked.mark()));
            }
        }
        return new Boxes(shape, List.copyOf(boxes));
    }
}
