package backtrack.lesson.diagram;

import backtrack.lesson.diagram.DiagramContent.Mark;
import backtrack.lesson.diagram.DiagramContent.Tree;
import backtrack.lesson.diagram.DiagramLine.Halves;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Reads an indented list, with a node on each line: {@code edge | label #mark // note}. */
final class TreeDiagramReader {
    private static final List<Mark> MARKS =
            List.of(Mark.PATH, Mark.DEAD, Mark.SOLUTION, Mark.LIT, Mark.GONE);

    private TreeDiagramReader() {}

    static Tree read(List<DiagramLine> lines) throws DiagramException {
        if (lines.isEmpty()) {
            throw new DiagramException(0, "this tree is empty. Write a node on each line.");
        }
        Deque<DiagramLine> left =
                new ArrayDeque<>(lines.stream().map(TreeDiagramReader::unbulleted).toList());
        Tree root = node(left);
        if (!left.isEmpty()) {
            throw left.element().bad("a tree has one root. Indent this line under the first.");
        }
        return root;
    }

    /** In an AsciiDoc list, more stars mean a deeper level. */
    private static DiagramLine unbulleted(DiagramLine line) {
        if (!line.text().matches("(\\*+|-) +\\S.*")) {
            return line;
        }
        int width = line.text().indexOf(' ');
        return new DiagramLine(
                line.number(), line.indent() + width - 1, line.text().substring(width).strip());
    }

    private static Tree node(Deque<DiagramLine> left) throws DiagramException {
        DiagramLine line = left.remove();
        DiagramLine.Marked marked = line.marked(line.text(), MARKS);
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
