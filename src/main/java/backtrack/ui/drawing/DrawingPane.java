package backtrack.ui.drawing;

import backtrack.drawing.Area;
import backtrack.drawing.ClickTarget;
import backtrack.drawing.Drawing;

import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.AccessibleRole;
import javafx.scene.Cursor;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Affine;

import org.jspecify.annotations.Nullable;

import java.util.Optional;
import java.util.function.BiConsumer;

/**
 * A window on a drawing of any size. It fits the drawing to its room until the user zooms, and
 * paints only the shapes that are in view.
 */
public final class DrawingPane extends Region {
    private static final double PADDING = 8;
    private static final double ZOOM_STEP = 1.25;
    private static final double PAN_STEP = 60;
    private static final double THUMB = 4;

    private final ShapePainter painter = new ShapePainter();
    private final Affine view = new Affine();
    private final Rectangle acrossThumb = new Rectangle(0, THUMB);
    private final Rectangle downThumb = new Rectangle(THUMB, 0);
    private final Tooltip tip = new Tooltip();
    private Drawing drawing = Drawing.EMPTY;
    private BiConsumer<ClickTarget, MouseEvent> clicked = (_, _) -> {};
    private Pos alignment = Pos.TOP_CENTER;
    private double leastFit = 0.7;
    private double mostFit = 1;
    private boolean zoomed;
    private double scale = 1;
    private double left;
    private double top;
    private @Nullable Area wanted;
    private Area visible = new Area(0, 0, 0, 0);
    private Point2D dragged = Point2D.ZERO;

    public DrawingPane() {
        getStyleClass().add("drawing-pane");
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setAccessibleHelp("Plus and minus zoom, 0 fits, and Shift with an arrow scrolls.");
        setFocusTraversable(true);
        setMinSize(120, 80);
        setPrefSize(240, 240);
        Rectangle clip = new Rectangle();
        clip.widthProperty().bind(widthProperty());
        clip.heightProperty().bind(heightProperty());
        setClip(clip);
        painter.getTransforms().add(view);
        painter.setMouseTransparent(true);
        acrossThumb.getStyleClass().add("place-in-drawing");
        downThumb.getStyleClass().add("place-in-drawing");
        getChildren().addAll(painter, acrossThumb, downThumb);
        getChildren().forEach(child -> child.setManaged(false));
        addEventHandler(KeyEvent.KEY_PRESSED, this::steer);
        addEventHandler(ScrollEvent.SCROLL, this::scroll);
        addEventHandler(MouseEvent.MOUSE_MOVED, this::hover);
        addEventHandler(
                MouseEvent.MOUSE_PRESSED,
                press -> dragged = new Point2D(press.getX(), press.getY()));
        addEventHandler(
                MouseEvent.MOUSE_DRAGGED,
                drag -> {
                    panBy(drag.getX() - dragged.getX(), drag.getY() - dragged.getY());
                    dragged = new Point2D(drag.getX(), drag.getY());
                });
        addEventHandler(
                MouseEvent.MOUSE_CLICKED,
                click -> {
                    requestFocus();
                    if (click.isStillSincePress()) {
                        targetUnder(click).ifPresent(target -> clicked.accept(target, click));
                    }
                });
        setOnZoom(pinch -> zoomAbout(pinch.getZoomFactor(), pinch.getX(), pinch.getY()));
    }

    /** Shows a drawing in place of the last, from the same point of view. */
    public void show(Drawing next) {
        drawing = next;
        setAccessibleText(next.description());
        requestLayout();
    }

    /** Also scrolls, by as little as it can, to bring a part into view. */
    public void show(Drawing next, Area keptInView) {
        wanted = keptInView;
        show(next);
    }

    public Drawing drawing() {
        return drawing;
    }

    public void onClick(BiConsumer<ClickTarget, MouseEvent> action) {
        clicked = action;
    }

    /** The part of the drawing that was in view at the last layout. */
    public Area visibleArea() {
        return visible;
    }

    public double scale() {
        return scale;
    }

    /** How far fitting may shrink and enlarge. What is still too large is scrolled. */
    public void setFitRange(double least, double most) {
        leastFit = least;
        mostFit = most;
        requestLayout();
    }

    /** Where a drawing goes that is smaller than its room. */
    public void setAlignment(Pos where) {
        alignment = where;
        requestLayout();
    }

    public void fit() {
        zoomed = false;
        requestLayout();
    }

    public void zoomBy(double factor) {
        zoomAbout(factor, getWidth() / 2, getHeight() / 2);
    }

    private void zoomAbout(double factor, double x, double y) {
        double next = Math.clamp(scale * factor, Math.clamp(wholeScale(), 0.1, 0.5), 4);
        left = x - (x - left) * next / scale;
        top = y - (y - top) * next / scale;
        scale = next;
        zoomed = true;
        requestLayout();
    }

    /** Says whether there was room to move. */
    private boolean panBy(double across, double down) {
        Point2D before = new Point2D(left, top);
        left += across;
        top += down;
        keepInBounds();
        requestLayout();
        return before.distance(left, top) > 0.01;
    }

    private void scroll(ScrollEvent wheel) {
        if (wheel.isShortcutDown()) {
            zoomAbout(Math.pow(ZOOM_STEP, wheel.getDeltaY() / 40), wheel.getX(), wheel.getY());
            wheel.consume();
        } else if (panBy(wheel.getDeltaX(), wheel.getDeltaY())) {
            // Otherwise the page that the pane is on scrolls.
            wheel.consume();
        }
    }

    private void steer(KeyEvent key) {
        KeyCode code = key.getCode();
        if (key.isShortcutDown() || key.isAltDown() || (code.isArrowKey() && !key.isShiftDown())) {
            return;
        }
        switch (code) {
            case PLUS, EQUALS, ADD -> zoomBy(ZOOM_STEP);
            case MINUS, SUBTRACT -> zoomBy(1 / ZOOM_STEP);
            case DIGIT0, NUMPAD0 -> fit();
            case LEFT -> panBy(PAN_STEP, 0);
            case RIGHT -> panBy(-PAN_STEP, 0);
            case UP -> panBy(0, PAN_STEP);
            case DOWN -> panBy(0, -PAN_STEP);
            default -> {
                return;
            }
        }
        key.consume();
    }

    private void hover(MouseEvent mouse) {
        Optional<ClickTarget> target = targetUnder(mouse);
        setCursor(target.isPresent() ? Cursor.HAND : null);
        String words = target.map(ClickTarget::tip).orElse("");
        if (!words.equals(tip.getText())) {
            tip.hide();
            Tooltip.uninstall(this, tip);
            tip.setText(words);
            if (!words.isEmpty()) {
                Tooltip.install(this, tip);
            }
        }
    }

    private Optional<ClickTarget> targetUnder(MouseEvent mouse) {
        return drawing.targetAt((mouse.getX() - left) / scale, (mouse.getY() - top) / scale);
    }

    @Override
    protected void layoutChildren() {
        place();
        view.setToTransform(scale, 0, Math.rint(left), 0, scale, Math.rint(top));
        Area painted = visible.grown(PADDING);
        painter.paint(drawing.shapes().stream().filter(it -> it.mayShowIn(painted)).toList());
        placeThumbs();
    }

    private void place() {
        if (!zoomed) {
            scale = Math.clamp(wholeScale(), leastFit, mostFit);
        }
        if (wanted != null && getWidth() > 0) {
            left = showing(left, wanted.x(), wanted.right(), getWidth());
            top = showing(top, wanted.y(), wanted.bottom(), getHeight());
            wanted = null;
        }
        keepInBounds();
        visible = new Area(-left / scale, -top / scale, getWidth() / scale, getHeight() / scale);
    }

    private double wholeScale() {
        return Math.min(
                (getWidth() - 2 * PADDING) / Math.max(1, drawing.width()),
                (getHeight() - 2 * PADDING) / Math.max(1, drawing.height()));
    }

    /** The nearest offset that shows a stretch, or its start if it is too long. */
    private double showing(double offset, double from, double to, double room) {
        return Math.max(
                Math.min(offset, room - 3 * PADDING - to * scale), 3 * PADDING - from * scale);
    }

    private void keepInBounds() {
        left = bounded(left, getWidth() - drawing.width() * scale, alignment.getHpos().ordinal());
        top =
                bounded(
                        top,
                        getHeight() - drawing.height() * scale,
                        Math.min(2, alignment.getVpos().ordinal()));
    }

    /** A drawing that fits has this many halves of the spare room before it. */
    private static double bounded(double offset, double spare, int halves) {
        return spare >= 2 * PADDING
                ? PADDING + (spare - 2 * PADDING) * halves / 2
                : Math.clamp(offset, spare - PADDING, PADDING);
    }

    /** Thin bars along the edges show that there is more, and where. */
    private void placeThumbs() {
        double across = visible.width() / Math.max(1, drawing.width());
        acrossThumb.setVisible(across < 1);
        acrossThumb.setWidth(Math.max(20, getWidth() * Math.min(1, across)));
        acrossThumb.setX(
                (getWidth() - acrossThumb.getWidth())
                        * share(visible.x(), drawing.width() - visible.width()));
        acrossThumb.setY(getHeight() - THUMB - 1);
        double down = visible.height() / Math.max(1, drawing.height());
        downThumb.setVisible(down < 1);
        downThumb.setHeight(Math.max(20, getHeight() * Math.min(1, down)));
        downThumb.setY(
                (getHeight() - downThumb.getHeight())
                        * share(visible.y(), drawing.height() - visible.height()));
        downThumb.setX(getWidth() - THUMB - 1);
    }

    private static double share(double part, double whole) {
        return Math.clamp(part / Math.max(1, whole), 0, 1);
    }
}
