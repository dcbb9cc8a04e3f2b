package backtrack.ui.present;

import static backtrack.ui.theme.CommonControls.styled;
import static backtrack.ui.theme.CommonControls.vbox;

import backtrack.ui.theme.CommonControls;

import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.transform.Scale;

import java.util.List;

/**
 * What the class sees. The notebook's own views are laid out small and magnified, so that every
 * size is a share of the screen. The magnifications here are for 1024×768.
 */
final class AudienceView extends Region {
    /** Prose of 15 pixels becomes 29. */
    private static final double LARGEST = 1.92;

    /** Code of 13 pixels becomes 18. What does not fit at this size scrolls. */
    private static final double SMALLEST = 1.38;

    /** Code becomes 15 pixels, but only where that gets a long cell on to the screen whole. */
    private static final double SQUEEZED = 1.16;

    /** For code beside the board, where the running line is repeated large. */
    private static final double BESIDE = 1.1;

    private static final double SMALLEST_PICTURE = 0.3;
    private static final double FOOTER = 22;
    private static final double CODE_LETTER = 7.83;
    private static final double CODE_MARGINS = 116;

    private final VBox content = vbox("step");
    private final ScrollPane page = CommonControls.scrolling(content);
    private final Region board;
    private final Region footer;
    private final StackPane veil = styled(new StackPane(), "veil");
    private final Region blank = styled(new Region(), "blank");
    private double zoom = LARGEST;
    private double least = SMALLEST;
    private double clearUpTo = Double.MAX_VALUE;
    private int columns;

    /** Whether the step has yet to be laid out. A result that comes later squeezes nothing. */
    private boolean fresh;

    AudienceView(Region board, Region footer) {
        this.footer = footer;
        this.board = board;
        getStyleClass().addAll("notebook", "projection");
        veil.setOnMouseClicked(
                click -> {
                    if (veil.equals(click.getTarget())) {
                        uncover();
                    }
                });
        blank.setAccessibleText("The screen is blank. Any key brings it back.");
        blank.setOnMouseClicked(_ -> blank(false));
        getChildren().addAll(page, board, footer, veil, blank);
        getChildren().forEach(child -> child.getTransforms().add(new Scale()));
        List.of(board, veil, blank).forEach(it -> it.setVisible(false));
        // A scroll pane keeps a picture of its contents, which can outlive a change of step.
        page.skinProperty()
                .addListener(_ -> page.getChildrenUnmodifiable().forEach(it -> it.setCache(false)));
        layoutBoundsProperty().addListener(_ -> zoom = LARGEST);
    }

    void show(Slide slide, Node drawn) {
        content.getChildren().setAll(drawn);
        columns = slide.columns();
        least = slide.isPicture() ? SMALLEST_PICTURE : SMALLEST;
        zoom = LARGEST;
        fresh = true;
        page.setAccessibleText("The slide, in " + slide.section());
        page.setVvalue(0);
        requestLayout();
    }

    /** Keeps the slide clear of a cell's window that starts here on the screen, or NaN for none. */
    void keepLeftOf(double screenX) {
        Point2D origin = localToScreen(0, 0);
        double edge = origin == null ? Double.NaN : screenX - origin.getX();
        double wanted = edge > getWidth() / 3 && edge < getWidth() ? edge : Double.MAX_VALUE;
        if (wanted != clearUpTo) {
            clearUpTo = wanted;
            requestLayout();
        }
    }

    /** For a step that has gained or lost a part: it is magnified as if it were new. */
    void refit() {
        zoom = LARGEST;
        fresh = true;
        requestLayout();
    }

    void showBoard(boolean shown) {
        board.setVisible(shown);
        CommonControls.markIf(shown, content, "beside");
        zoom = LARGEST;
        requestLayout();
    }

    boolean showsBoard() {
        return board.isVisible();
    }

    /** A screen that is not wide has no room for the step beside its animation. */
    boolean showsStep() {
        return !board.isVisible() || isWide();
    }

    private boolean isWide() {
        return getWidth() > 1.55 * getHeight();
    }

    /** Puts a panel in front of the step. */
    void cover(Region panel, boolean fills) {
        double most = fills ? Double.MAX_VALUE : USE_PREF_SIZE;
        panel.setMaxSize(most, most);
        veil.getChildren().setAll(styled(panel, "panel"));
        veil.setVisible(true);
        List.of(page, board).forEach(it -> it.setDisable(true));
        panel.requestFocus();
    }

    void uncover() {
        veil.setVisible(false);
        veil.getChildren().clear();
        List.of(page, board).forEach(it -> it.setDisable(false));
        requestFocus();
    }

    boolean isCovered() {
        return veil.isVisible();
    }

    void blank(boolean wanted) {
        blank.setVisible(wanted);
        requestFocus();
    }

    boolean isBlank() {
        return blank.isVisible();
    }

    /** Whether some of the step is out of sight below (1) or above (-1). */
    boolean hasMore(int direction) {
        double share = direction > 0 ? 1 - page.getVvalue() : page.getVvalue();
        return share * hidden() > content.getPadding().getBottom();
    }

    /** Scrolls most of a screen, and gives whether there was anywhere to go. */
    boolean scroll(int direction) {
        settle();
        boolean more = hasMore(direction);
        if (more) {
            scrollTo(offset() + direction * 0.8 * room());
        }
        return more;
    }

    /** Scrolls just enough to show something, or its start if it is too tall. */
    void reveal(Bounds inScene) {
        Bounds where = content.sceneToLocal(inScene);
        double margin = content.getPadding().getBottom();
        scrollTo(
                Math.min(
                        Math.max(offset(), where.getMaxY() + margin - room()),
                        where.getMinY() - margin));
    }

    void revealEnd(Node node) {
        Bounds whole = node.localToScene(node.getLayoutBounds());
        reveal(new BoundingBox(whole.getMinX(), whole.getMaxY(), 0, 0));
    }

    /** Lays out now, for a caller that is about to measure. */
    void settle() {
        applyCss();
        layout();
    }

    private double room() {
        return page.getViewportBounds().getHeight();
    }

    private double hidden() {
        return Math.max(0, content.getHeight() - room());
    }

    private double offset() {
        return page.getVvalue() * hidden();
    }

    private void scrollTo(double offset) {
        page.setVvalue(Math.clamp(offset / Math.max(1, hidden()), 0, 1));
    }

    @Override
    protected void layoutChildren() {
        double width = getWidth();
        double unit = Math.min(width / 1024, getHeight() / 768);
        if (unit <= 0) {
            return;
        }
        double height = Math.floor(getHeight() - FOOTER * SMALLEST * unit);
        double split =
                !board.isVisible()
                        ? Math.min(width, clearUpTo)
                        : isWide() ? Math.floor(0.42 * width) : 0;
        page.setVisible(split > 0);
        if (split > 0) {
            zoom = board.isVisible() ? BESIDE : fit(split / unit, height / unit);
            place(page, 0, 0, split, height, zoom * unit);
        }
        if (board.isVisible()) {
            place(board, split, 0, width - split, height, SMALLEST * unit);
        }
        place(footer, 0, height, width, getHeight() - height, SMALLEST * unit);
        place(veil, 0, 0, width, getHeight(), SMALLEST * unit);
        place(blank, 0, 0, width, getHeight(), 1);
    }

    /** The largest that fits and wraps no code. It never grows back, which would jolt a typist. */
    private double fit(double width, double height) {
        double unwrapped = width / (columns * CODE_LETTER + CODE_MARGINS);
        double fitting = Math.min(zoom, Math.max(SMALLEST, unwrapped));
        if (fresh && !fits(width, height, SMALLEST) && fits(width, height, SQUEEZED)) {
            least = Math.min(least, SQUEEZED);
        }
        fresh = false;
        while (fitting > least && !fits(width, height, fitting)) {
            fitting = Math.max(least, fitting - 0.06);
        }
        return fitting;
    }

    private boolean fits(double width, double height, double by) {
        return content.prefHeight(width / by) <= height / by - 2;
    }

    private static void place(
            Region part, double x, double y, double width, double height, double by) {
        Scale scale = (Scale) part.getTransforms().getFirst();
        scale.setX(by);
        scale.setY(by);
        part.resizeRelocate(x, y, width / by, height / by);
    }
}
