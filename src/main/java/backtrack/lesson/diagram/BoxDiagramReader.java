package backtrack.lesson.diagram;

import backtrack.lesson.diagram.DiagramContent.Boxes;
import backtrack.lesson.diagram.DiagramContent.Boxes.Box;
import backtrack.lesson.diagram.DiagramContent.Boxes.Shape;
import backtrack.lesson.diagram.DiagramContent.Mark;
import backtrack.lesson.diagram.DiagramLine.Halves;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Reads boxes, on lines of their own or between bars: {@code key -> value #mark <- pointer}. */
final class BoxDiagramReader {
    private static final List<Mark> MARKS = List.of(Mark.LIT, Mark.GONE);

    private BoxDiagramReader() {}

    static Boxes read(String kind, List<DiagramLine> lines) throws DiagramException {
        Shape shape = Shape.valueOf(kind.toUpperCase(Locale.ROOT));
        List<Box> boxes = new ArrayList<>();
        int index = 0;
        for (DiagramLine line : lines) {
            for (String part : line.text().split("(?<=^| )\\|(?= |$)", -1)) {
                if (boxes.size() == DiagramLine.MOST) {
                    throw line.bad("a diagram may have %d boxes.", DiagramLine.MOST);
                }
                DiagramLine.Marked marked = line.marked(part, MARKS);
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
