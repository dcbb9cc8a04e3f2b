package backtrack.ui.maths;

import static backtrack.ui.theme.CommonControls.styled;

import backtrack.drawing.Colour;
import backtrack.drawing.Shape;
import backtrack.drawing.ShapeStyle;
import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.puzzle.Graph;
import backtrack.puzzle.Layout;
import backtrack.puzzle.PlacementConflict;
import backtrack.puzzle.Sudoku;
import backtrack.puzzle.Variant;
import backtrack.puzzle.solving.Solutions;
import backtrack.ui.drawing.ShapePainter;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.SegmentedChoice;

import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.QuadCurveTo;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Sudoku as graph colouring. A chosen cell shows its edges. */
final class GraphColouringPage extends MathsPage {
    private static final List<Layout> LAYOUTS =
            List.of(
                    Layout.classic(4),
                    Layout.classic(6),
                    Layout.classic(9),
                    Layout.of(Variant.X, 9));

    private final GridCanvas canvas = new GridCanvas(this::draw);
    private final CheckBox coloured = new CheckBox("Colour the graph");
    private final Label figures = CommonControls.paragraph("", "figure");
    private Graph graph = graphOf(LAYOUTS.getFirst());
    private Cell chosen = new Cell(1, 1);

    GraphColouringPage() {
        SegmentedChoice<Layout> layouts =
                new SegmentedChoice<>(
                        LAYOUTS,
                        it -> it.size() + "×" + it.size() + (it.hasDiagonals() ? " X" : ""),
                        it -> {
                            graph = graphOf(it);
                            choose(new Cell(1, 1));
                        });
        layouts.select(LAYOUTS.getFirst());
        coloured.setOnAction(_ -> choose(chosen));
        canvas.letChoose(() -> chosen.index(size()), index -> choose(Cell.at(index, size())));
        lay(
                canvas,
                "What is left of Sudoku without its grid?",
                CommonControls.paragraph(
                        "Draw a dot for each cell. Join two dots with an edge when they may not"
                                + " hold the same digit. That graph is all of the rules."),
                CommonControls.paragraph(
                        "Give each digit a colour, and a solution is a colouring in which no edge"
                                + " joins two dots of one colour."),
                layouts,
                coloured,
                figures,
                CommonControls.paragraph(
                        "Click a dot to see its edges, or Tab to the graph and use the arrows.",
                        "muted"));
        choose(chosen);
    }

    private static Graph graphOf(Layout layout) {
        return new Graph(new Sudoku(layout, Board.empty(layout.size())));
    }

    private int size() {
        return graph.puzzle().size();
    }

    private void choose(Cell cell) {
        chosen = cell;
        List<Cell> near = graph.neighbours(cell);
        Map<PlacementConflict.Rule, Integer> edges = new TreeMap<>();
        for (Cell other : near) {
            edges.merge(graph.puzzle().ruleBetween(cell, other).orElseThrow(), 1, Integer::sum);
        }
        String byRule =
                edges.entrySet().stream()
                        .map(
                                it ->
                                        it.getValue()
                                                + " by "
                                                + it.getKey().name().toLowerCase(Locale.ROOT))
                        .collect(Collectors.joining(", "));
        figures.setText(
                CommonControls.count(graph.vertices().size(), "dot")
                        + ", "
                        + CommonControls.count(graph.edges().size(), "edge"));
        say(
                "Row %s, column %s has %s edges: %s."
                        .formatted(cell.row(), cell.column(), near.size(), byRule),
                canvas);
        canvas.redraw(size(), size());
    }

    private Node draw(double side) {
        Path all = styled(new Path(), "edges");
        Path own = styled(new Path(), "own-edges");
        for (Graph.Edge edge : graph.edges()) {
            curve(edge.one().equals(chosen) || edge.other().equals(chosen) ? own : all, edge, side);
        }
        GridCellShapes tiles = new GridCellShapes(graph.puzzle(), side);
        List<Shape> dots = new ArrayList<>();
        double share = Math.min(56 / side, 0.54);
        Board colours = Solutions.of(graph.puzzle(), 1).getFirst();
        List<Cell> near = graph.neighbours(chosen);
        for (Cell cell : graph.vertices()) {
            Colour fill =
                    coloured.isSelected() ? Colour.region(colours.at(cell) - 1) : Colour.PAPER;
            ShapeStyle style =
                    cell.equals(chosen)
                            ? ShapeStyle.of(fill, Colour.ACCENT, 9)
                            : near.contains(cell)
                                    ? ShapeStyle.of(fill, Colour.LIT_INK, 3)
                                    : ShapeStyle.of(fill, Colour.FAINT_INK, 1);
            dots.add(tiles.pieces().disc(cell, share, style));
            if (coloured.isSelected()) {
                dots.add(tiles.digit(cell, colours.at(cell), share));
            }
        }
        return new Group(all, own, new ShapePainter(dots));
    }

    /** Long edges bow towards the middle, or those of one row would lie on top of each other. */
    private void curve(Path path, Graph.Edge edge, double side) {
        Point2D from = new Point2D(edge.one().column() + 0.5, edge.one().row() + 0.5);
        Point2D to = new Point2D(edge.other().column() + 0.5, edge.other().row() + 0.5);
        Point2D along = to.subtract(from).normalize();
        Point2D normal = new Point2D(-along.getY(), along.getX());
        Point2D middle = from.midpoint(to);
        double inwards =
                normal.dotProduct(size() / 2.0 - middle.getX(), size() / 2.0 - middle.getY()) < 0
                        ? -1
                        : 1;
        double length = from.distance(to);
        Point2D bend =
                middle.add(normal.multiply(length < 1.5 ? 0 : inwards * (0.45 + length * 0.13)));
        path.getElements()
                .addAll(
                        new MoveTo(from.getX() * side, from.getY() * side),
                        new QuadCurveTo(
                                bend.getX() * side,
                                bend.getY() * side,
                                to.getX() * side,
                                to.getY() * side));
    }
}
