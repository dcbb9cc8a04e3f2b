package backtrack.ui.prose;

import static backtrack.ui.prose.DiagramText.centred;
import static backtrack.ui.prose.DiagramText.width;
import static backtrack.ui.theme.CommonControls.styled;

import backtrack.lesson.diagram.DiagramContent.Mark;
import backtrack.lesson.diagram.DiagramContent.Tree;
import backtrack.ui.theme.CommonControls;

import javafx.scene.Group;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.Shape;
import javafx.scene.text.Text;

import java.util.ArrayList;
import java.util.List;

/**
 * A {@code [tree]}, with its root at the top. As in the visualiser, a dead end has square corners
 * and a solution has points, so the marks differ in shape as well as colour.
 */
final class TreeDiagramView extends Group {
    private static final double HEIGHT = 26;
    private static final double GAP = 10;
    private static final double NOTE = 18;

    private final Group lines = new Group();
    private final double level;

    TreeDiagramView(Tree root) {
        level = HEIGHT + 20 + (hasEdgeWords(root) ? 18 : 0) + (hasInnerNotes(root) ? NOTE : 0);
        getChildren().add(lines);
        draw(root, 0, 0);
    }

    /** Draws a branch in the room that starts at {@code left}, and gives the middle of its top. */
    private double draw(Tree node, double left, double y) {
        double room = room(node);
        double next = left + (room - childrenRoom(node)) / 2;
        List<Double> middles = new ArrayList<>();
        for (Tree child : node.children()) {
            middles.add(draw(child, next, y + level));
            next += room(child) + GAP;
        }
        double half = ownRoom(node) / 2;
        double x =
                middles.isEmpty()
                        ? left + half
                        : Math.clamp(
                                (middles.getFirst() + middles.getLast()) / 2,
                                left + half,
                                left + Math.max(half, room - half));
        double bottom = y + HEIGHT / 2 + (node.note().isEmpty() ? 0 : NOTE);
        for (int at = 0; at < middles.size(); at++) {
            connect(x, bottom, node.children().get(at), middles.get(at), y + level - HEIGHT / 2);
        }
        Group drawn =
                styled(
                        new Group(shape(node, x, y), centred(label(node), x, y)),
                        "is-" + CommonControls.styleOf(node.mark()));
        getChildren().add(drawn);
        if (!node.note().isEmpty()) {
            getChildren().add(centred(aside(node.note()), x, bottom - NOTE / 2 + 1));
        }
        return x;
    }

    private void connect(double x, double y, Tree child, double toX, double toY) {
        Line line = styled(new Line(x, y, toX, toY), "figure-line");
        CommonControls.markIf(isOnPath(child), line, "on-path");
        CommonControls.markIf(child.mark() == Mark.GONE, line, "to-gone");
        lines.getChildren().addFirst(line);
        if (!child.edge().isEmpty()) {
            double wordsY = toY - 15;
            double wordsX = toX + (x - toX) * 15 / (toY - y);
            Text words = centred(aside(child.edge()), wordsX, wordsY);
            Rectangle plate = new Rectangle(words.getX() - 4, wordsY - 8, width(words) + 8, 16);
            lines.getChildren().addAll(styled(plate, "figure-plate"), words);
        }
    }

    private static Shape shape(Tree node, double x, double y) {
        double half = boxWidth(node) / 2;
        double top = y - HEIGHT / 2;
        if (node.mark() == Mark.SOLUTION) {
            double flat = half - 11;
            return styled(
                    new Polygon(
                            x - half,
                            y,
                            x - flat,
                            top,
                            x + flat,
                            top,
                            x + half,
                            y,
                            x + flat,
                            top + HEIGHT,
                            x - flat,
                            top + HEIGHT),
                    "figure-box");
        }
        Rectangle box = new Rectangle(x - half, top, 2 * half, HEIGHT);
        box.setArcWidth(node.mark() == Mark.DEAD ? 0 : HEIGHT);
        box.setArcHeight(box.getArcWidth());
        return styled(box, "figure-box");
    }

    private static Text label(Tree node) {
        return DiagramText.code(node.label(), 13, "figure-value");
    }

    private static Text aside(String words) {
        return DiagramText.aside(words, "figure-aside");
    }

    private static double boxWidth(Tree node) {
        return Math.max(HEIGHT, width(label(node)) + (node.mark() == Mark.SOLUTION ? 24 : 18));
    }

    private static double ownRoom(Tree node) {
        return Math.max(
                boxWidth(node),
                Math.max(width(aside(node.note())), 1.5 * width(aside(node.edge()))));
    }

    private static double childrenRoom(Tree node) {
        return node.children().stream().mapToDouble(child -> room(child) + GAP).sum() - GAP;
    }

    private static double room(Tree node) {
        return Math.max(ownRoom(node), childrenRoom(node));
    }

    private static boolean isOnPath(Tree node) {
        return node.mark() == Mark.PATH || node.mark() == Mark.SOLUTION;
    }

    private static boolean hasEdgeWords(Tree node) {
        return node.children().stream().anyMatch(it -> !it.edge().isEmpty() || hasEdgeWords(it));
    }

    private static boolean hasInnerNotes(Tree node) {
        return node.children().stream().anyMatch(it -> !node.note().isEmpty() || hasInnerNotes(it));
    }
}
