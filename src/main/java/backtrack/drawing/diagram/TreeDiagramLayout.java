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
import backtrack.lesson.diagram.DiagramContent.Mark;
import backtrack.lesson.diagram.DiagramContent.Tree;

import java.util.ArrayList;
import java.util.List;

/**
 * A {@code [tree]}, with its root at the top. As in the visualiser, a dead end has square corners
 * and a solution has points, so the marks differ in shape as well as colour.
 */
final class TreeDiagramLayout {
    private static final double HEIGHT = 26;
    private static final double GAP = 10;
    private static final double NOTE = 18;
    private static final double POINT = 11;

    private final DiagramParts parts = new DiagramParts();
    private final double level;

    TreeDiagramLayout(Tree root) {
        level = HEIGHT + 20 + (hasEdgeWords(root) ? 18 : 0) + (hasInnerNotes(root) ? NOTE : 0);
        draw(root, 0, 0);
    }

    Drawing drawing(String description) {
        return parts.drawing(description);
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
        double below = y + level - HEIGHT / 2;
        for (int at = 0; at < middles.size(); at++) {
            parts.between()
                    .line(x, bottom, middles.get(at), below, lineTo(node.children().get(at)));
        }
        for (int at = 0; at < middles.size(); at++) {
            double childX = middles.get(at);
            edgeWords(
                    node.children().get(at).edge(),
                    childX + (x - childX) * 15 / (below - bottom),
                    below - 15);
        }
        Area box = Area.around(x, y, boxWidth(node), HEIGHT);
        parts.add(shape(node.mark(), box), box);
        parts.value(node.label(), node.mark(), box);
        parts.text(node.note(), x, bottom - NOTE / 2 + 1, ASIDE);
        return x;
    }

    private static ShapeStyle lineTo(Tree child) {
        return switch (child.mark()) {
            case PATH, SOLUTION -> ShapeStyle.stroked(Colour.ACCENT, 2.5);
            case GONE -> LINE.dashed(2, 4);
            case NONE, DEAD, LIT -> LINE;
        };
    }

    /** The words lie on a plate, which hides the lines behind them. */
    private void edgeWords(String words, double x, double y) {
        if (!words.isEmpty()) {
            Area plate = Area.around(x, y, ASIDE.width(words) + 4, 16);
            parts.add(new Shape.Box(plate, 4, ShapeStyle.filled(Colour.PAGE)), plate);
            parts.text(words, x, y, ASIDE);
        }
    }

    private static Shape shape(Mark mark, Area box) {
        if (mark != Mark.SOLUTION) {
            return new Shape.Box(box, mark == Mark.DEAD ? 0 : HEIGHT / 2, DiagramParts.style(mark));
        }
        String steps =
                SvgPainter.format(
                        "M%s %sl%3$s -%4$sh%5$sl%3$s %4$sl-%3$s %4$sh-%5$sz",
                        box.x(), box.centreY(), POINT, HEIGHT / 2, box.width() - 2 * POINT);
        return new Shape.Outline(steps, DiagramParts.style(mark));
    }

    private static double boxWidth(Tree node) {
        return Math.max(
                HEIGHT, VALUE.width(node.label()) + (node.mark() == Mark.SOLUTION ? 24 : 18));
    }

    private static double ownRoom(Tree node) {
        return Math.max(
                boxWidth(node), Math.max(ASIDE.width(node.note()), 1.5 * ASIDE.width(node.edge())));
    }

    private static double childrenRoom(Tree node) {
        return node.children().stream().mapToDouble(child -> room(child) + GAP).sum() - GAP;
    }

    private static double room(Tree node) {
        return Math.max(ownRoom(node), childrenRoom(node));
    }

    private static boolean hasEdgeWords(Tree node) {
        return node.children().stream().anyMatch(it -> !it.edge().isEmpty() || hasEdgeWords(it));
    }

    private static boolean hasInnerNotes(Tree node) {
        return node.children().stream().anyMatch(it -> !node.note().isEmpty() || hasInnerNotes(it));
    }
}
