package backtrack.lesson.diagram;

import backtrack.lesson.diagram.Drawing.Mark;
import backtrack.lesson.diagram.Drawing.Tree;
import backtrack.lesson.diagram.Line.Halves;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Reads an indented list, with a node on each line: {@code edge | label #mark // note}. */
final class TreeReader {
    private static final List<Mark> MARKS =
            List.of(Mark.PATH, Mark.DEAD, Mark.SOLUTION, Mark.LIT, Mark.GONE);

    private TreeReader() {}

    static Tree read(List<Line> lines) throws BadDrawing {
        if (lines.isEmpty()) {
            throw new BadDrawing(0, "this tree is empty. Write a node on each line.");
        }
        Deque<Line> left = new ArrayDeque<>(lines.stream().map(TreeReader::unbulleted).toList());
        Tree root = node(left);
        if (!left.isEmpty()) {
            throw left.element().bad("a tree has one root. Indent this line under the first.");
        }
        return root;
    }

    /** In an AsciiDoc list, more stars mean a deeper level. */
    private static Line unbulleted(Line line) {
        if (!line.text().matches("(\\*+|-) +\\S.*")) {
            return line;
        }
        int width = line.text().indexOf(' ');
        return new Line(
                line.number(), line.indent() + width - 1, line.text().substring(width).strip());
    }

    private static Tree node(Deque<Line> left) throws BadDrawing {
        Line line = left.remove();
        Line.Marked marked = line.marked(line.text(), MARKS);
        Halves noted = Halves.of(marked.text(), "//");
        Halves edged = Halves.of(noted.before(), "|");
        boolean hasEdge = !edged.before().equals(noted.before());
        List<Tree> children = new ArrayList<>();
        int indent = left.isEmpty() ? 0 : left.element().indent();
        while (!left.isEmpty() && left.element().indent() > line.indent()) {
            if (left.element().indent() != indent) {
                throw left.element().bad("this line's indent matches no node above it.");
            }
            children.add(node(left));
        }
        return new Tree(
                hasEdge ? edged.after() : edged.before(),
                hasEdge ? edged.before() : "",
                noted.after(),
                marked.mark(),
                List.copyOf(children));
    }
}
