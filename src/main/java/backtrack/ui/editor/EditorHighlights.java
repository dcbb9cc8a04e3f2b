package backtrack.ui.editor;

import backtrack.syntax.JavaToken;
import backtrack.syntax.StyledToken;
import backtrack.syntax.TokenStyler;
import backtrack.ui.editor.CodeEditor.Underline;

import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.scene.layout.Region;
import javafx.scene.shape.ArcTo;
import javafx.scene.shape.ClosePath;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What is drawn behind the code: the current line, tests, errors, blanks, paired brackets and
 * callout badges. As shapes of their own they can move without the text being styled or the page
 * laid out again.
 */
final class EditorHighlights extends Region {
    private static final double GUTTER_X = 8;
    private static final double DOT_RADIUS = 3.5;
    private static final double WAVE = 2;
    private static final double SHORTEST_UNDERLINE = 8;

    /** A place where resting the mouse shows a message. */
    record Hotspot(Bounds bounds, String message) {}

    final OperandMarks operands;

    private final SourceArea area;
    private final Region band = new Region();
    private final Path arrow = path("current-arrow");
    private final Path badges = path("callout-badges");
    private final Path blanks = path("blanks");
    private final Path brackets = path("paired-brackets");
    private final Path waves = path("error-waves");
    private final Path dots = path("error-dots");
    private final List<Hotspot> hotspots = new ArrayList<>();
    private List<Underline> errors = List.of();
    private int currentLine;

    EditorHighlights(SourceArea area) {
        this.area = area;
        operands = new OperandMarks(area);
        setManaged(false);
        setMouseTransparent(true);
        band.getStyleClass().add("current-line");
        band.setManaged(false);
        band.setVisible(false);
        arrow.getElements()
                .addAll(new MoveTo(-3, -5), new LineTo(4, 0), new LineTo(-3, 5), new ClosePath());
        arrow.visibleProperty().bind(band.visibleProperty());
        getChildren().addAll(band, operands, blanks, badges, brackets, waves, dots, arrow);
        area.caretPositionProperty().addListener((_, _, _) -> requestLayout());
        area.focusedProperty().addListener((_, _, _) -> requestLayout());
    }

    private static Path path(String styleClass) {
        var path = new Path();
        path.getStyleClass().add(styleClass);
        path.setManaged(false);
        return path;
    }

    void showErrors(List<Underline> newErrors) {
        errors = List.copyOf(newErrors);
        hotspots.clear();
        requestLayout();
    }

    void showCurrentLine(int line) {
        if (line != currentLine) {
            currentLine = line;
            placeBand();
        }
    }

    Optional<Hotspot> hotspotAt(double x, double y) {
        return hotspots.stream()
                .filter(spot -> spot.bounds().contains(x, y))
                .reduce(
                        (one, other) ->
                                new Hotspot(one.bounds(), one.message() + "\n" + other.message()));
    }

    @Override
    protected void layoutChildren() {
        draw();
    }

    void draw() {
        area.layout();
        area.placeCaret();
        placeBand();
        operands.draw();
        List.of(blanks, badges, brackets, waves, dots).forEach(path -> path.getElements().clear());
        hotspots.clear();
        errors.forEach(this::drawError);
        for (StyledToken token : TokenStyler.of(area.getText())) {
            if (token.kind() == StyledToken.Kind.CALLOUT) {
                area.boundsOf(token.start() + 1, token.end() - 1).forEach(this::drawBadge);
            }
        }
        for (JavaToken blank : Blanks.in(area.getText()).all()) {
            area.boundsOf(blank.start(), blank.end()).forEach(box -> drawBox(blanks, box));
        }
        if (area.isFocused()) {
            for (int at : new BracketPairs(area.getText()).at(area.getCaretPosition())) {
                area.boundsOf(at, at + 1).forEach(box -> drawBox(brackets, box));
            }
        }
    }

    private void placeBand() {
        band.setVisible(currentLine >= 1 && currentLine <= area.lineCount());
        if (band.isVisible()) {
            Bounds line = area.lineBounds(currentLine - 1);
            band.resizeRelocate(
                    0, Math.rint(line.getMinY()), line.getWidth(), Math.rint(line.getHeight()));
            arrow.setTranslateX(GUTTER_X);
            arrow.setTranslateY(firstRowCentre(currentLine - 1));
        }
    }

    private double firstRowCentre(int line) {
        return area.boundsAt(area.getAbsolutePosition(line, 0)).getCenterY();
    }

    private void drawError(Underline error) {
        int start = Math.clamp(error.start(), 0, area.getLength());
        int end = Math.clamp(error.end(), start, area.getLength());
        List<Bounds> boxes = area.boundsOf(start, end);
        for (Bounds box : boxes.isEmpty() ? List.of(area.boundsAt(start)) : boxes) {
            double width = Math.max(box.getWidth(), SHORTEST_UNDERLINE);
            double y = Math.rint(box.getMaxY()) + 0.5;
            waves.getElements().add(new MoveTo(box.getMinX(), y));
            for (int step = 1; step * WAVE <= width + 1; step++) {
                waves.getElements()
                        .add(new LineTo(box.getMinX() + step * WAVE, y + step % 2 * WAVE));
            }
            hotspots.add(
                    new Hotspot(
                            new BoundingBox(
                                    box.getMinX(),
                                    box.getMinY(),
                                    width,
                                    box.getHeight() + 2 * WAVE),
                            error.message()));
        }
        double centre = firstRowCentre(area.lineOf(start));
        drawPill(dots, GUTTER_X, GUTTER_X, centre, DOT_RADIUS);
        hotspots.add(
                new Hotspot(
                        new BoundingBox(0, centre - GUTTER_X, 2 * GUTTER_X, 2 * GUTTER_X),
                        error.message()));
    }

    private void drawBadge(Bounds digits) {
        double radius = digits.getHeight() / 2 + 1;
        drawPill(
                badges,
                digits.getMinX() + radius / 2,
                digits.getMaxX() - radius / 2,
                digits.getCenterY(),
                radius);
    }

    private static void drawBox(Path path, Bounds box) {
        double left = Math.floor(box.getMinX()) + 0.5;
        double right = Math.floor(box.getMaxX()) + 0.5;
        double top = Math.floor(box.getMinY()) - 0.5;
        double bottom = Math.ceil(box.getMaxY()) + 0.5;
        path.getElements()
                .addAll(
                        new MoveTo(left, top),
                        new LineTo(right, top),
                        new LineTo(right, bottom),
                        new LineTo(left, bottom),
                        new ClosePath());
    }

    /** In quarters, since rounding can make an arc of exactly half a circle vanish. */
    private static void drawPill(Path path, double left, double right, double y, double radius) {
        path.getElements()
                .addAll(
                        new MoveTo(left, y - radius),
                        new LineTo(right, y - radius),
                        new ArcTo(radius, radius, 0, right + radius, y, false, true),
                        new ArcTo(radius, radius, 0, right, y + radius, false, true),
                        new LineTo(left, y + radius),
                        new ArcTo(radius, radius, 0, left - radius, y, false, true),
                        new ArcTo(radius, radius, 0, left, y - radius, false, true),
                        new ClosePath());
    }
}
