package backtrack.ui.prose;

import backtrack.drawing.Drawing;
import backtrack.drawing.diagram.DiagramDrawing;
import backtrack.lesson.Block;
import backtrack.lesson.TextSpan;
import backtrack.ui.drawing.ShapePainter;
import backtrack.ui.theme.HeightForWidthRegion;
import backtrack.ui.theme.Theme;

import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.transform.Affine;

import java.util.ArrayList;
import java.util.List;

/**
 * Diagrams that follow one another. They stand side by side, and shrink a little to do so, before
 * one moves down to a row of its own.
 */
final class DiagramRow extends HeightForWidthRegion {
    private static final double GAP = 20;
    private static final double CAPTION_GAP = 8;
    private static final double SMALLEST_SCALE = 0.8;

    /** A caption needs this much room, however narrow its picture. */
    private static final double NARROWEST = 110;

    private record Figure(
            Drawing drawing, Node picture, Affine fit, StyledTextView caption, boolean captioned) {
        double room() {
            return Math.max(drawing.width(), captioned ? NARROWEST : 0);
        }
    }

    private final List<Figure> figures = new ArrayList<>();

    DiagramRow(Block.Diagram diagram, ProseView prose) {
        getStyleClass().add("gallery");
        Theme.style(this, DiagramRow.class, "diagrams.css");
        Drawing drawing = DiagramDrawing.of(diagram.drawing());
        Node picture = new ShapePainter(drawing.shapes());
        Affine fit = new Affine();
        picture.getTransforms().add(fit);
        picture.setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        picture.setAccessibleText(
                (TextSpan.textOf(diagram.caption()) + " " + drawing.description()).strip());
        StyledTextView caption = prose.words(diagram.caption(), "figure-caption");
        add(new Figure(drawing, picture, fit, caption, !diagram.caption().isEmpty()));
    }

    /** Moves another row's diagrams to the end of this one. */
    void take(DiagramRow other) {
        other.figures.forEach(this::add);
    }

    private void add(Figure figure) {
        figures.add(figure);
        getChildren().addAll(figure.picture(), figure.caption());
    }

    @Override
    protected double computeMinWidth(double height) {
        return 0;
    }

    @Override
    protected double computePrefWidth(double height) {
        return room(figures) + GAP * (figures.size() - 1);
    }

    @Override
    protected double computePrefHeight(double width) {
        return arrange(width < 0 ? computePrefWidth(-1) : width, false);
    }

    @Override
    protected void layoutChildren() {
        arrange(getWidth(), true);
    }

    /** Gives the height, and if asked moves the figures too. */
    private double arrange(double width, boolean move) {
        double top = snappedTopInset();
        for (int first = 0, end; first < figures.size(); first = end) {
            end = first + 1;
            while (end < figures.size()
                    && scale(figures.subList(first, end + 1), width) >= SMALLEST_SCALE) {
                end++;
            }
            top += arrangeRow(figures.subList(first, end), width, top, move) + GAP;
        }
        return Math.ceil(top - GAP + snappedBottomInset());
    }

    private double arrangeRow(List<Figure> row, double width, double top, boolean move) {
        double scale = scale(row, width);
        double spare = (width - GAP * (row.size() - 1) - room(row) * scale) / row.size();
        double tallest =
                row.stream().mapToDouble(it -> it.drawing().height()).max().orElse(0) * scale;
        double height = tallest;
        double left = 0;
        for (Figure figure : row) {
            double room = figure.room() * scale + spare;
            double words = figure.captioned() ? figure.caption().prefHeight(room) : -CAPTION_GAP;
            height = Math.max(height, tallest + CAPTION_GAP + words);
            if (move) {

                double x = left + room / 2 - figure.drawing().width() / 2 * scale;
                double y = top + tallest - figure.drawing().height() * scale;
                figure.fit().setToTransform(scale, 0, Math.rint(x), 0, scale, Math.rint(y));
                figure.caption()
                        .resizeRelocate(
                                left,
                                Math.rint(top + tallest + CAPTION_GAP),
                                room,
                                Math.max(0, words));
            }
            left += room + GAP;
        }
        return height;
    }

    private static double scale(List<Figure> row, double width) {
        return Math.clamp((width - GAP * (row.size() - 1)) / room(row), 0.01, 1);
    }

    private static double room(List<Figure> row) {
        return row.stream().mapToDouble(Figure::room).sum();
    }
}
