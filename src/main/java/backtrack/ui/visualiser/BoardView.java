package backtrack.ui.visualiser;

import backtrack.drawing.Area;
import backtrack.drawing.Colour;
import backtrack.drawing.DrawingBuilder;
import backtrack.drawing.ShapeStyle;
import backtrack.drawing.board.SceneLayout;
import backtrack.kernel.protocol.BoardData;
import backtrack.puzzle.Cell;
import backtrack.search.playback.PuzzleScene;
import backtrack.search.playback.SearchScene;
import backtrack.ui.drawing.ShapePainter;

import javafx.geometry.Dimension2D;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleRole;
import javafx.scene.Group;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.util.Duration;

import org.jspecify.annotations.Nullable;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The picture of a search, with its pieces and marks, as large as its room allows. */
public final class BoardView extends Region {
    /**
     * What a viewer does to the picture.
     *
     * @param pointed told when the pointer comes to another cell or written try, or to neither
     * @param reached told of the cell that an arrow key has come to
     * @param followed told of a cell whose next change is wanted
     */
    record Intents(
            Consumer<Spot> pointed,
            Consumer<Spot> clicked,
            Consumer<Cell> reached,
            Consumer<Cell> followed) {}

    /** A place in the picture: a cell, or the index of a try that is written beside the cells. */
    record Spot(Optional<Cell> cell, OptionalInt written) {
        static final Spot NONE = new Spot(Optional.empty(), OptionalInt.empty());
    }

    private final ShapePainter ground = new ShapePainter();
    private final ShapePainter standing = new ShapePainter();
    private final MoveMarksView marks = new MoveMarksView();
    private final ShapePainter pointer = new ShapePainter();
    private final ShapePainter cursorRing = new ShapePainter();
    private final Group layers = new Group(ground, standing, marks, pointer, cursorRing);
    private Cell cursor = new Cell(0, 0);
    private @Nullable Cell pointed;
    private String sign = "";
    private @Nullable SceneLayout layout;
    private @Nullable SceneLayout grounded;
    private Spot underPointer = Spot.NONE;
    private Dimension2D room = new Dimension2D(0, 0);
    private boolean letters = true;

    public BoardView() {
        getStyleClass().add("board");
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        layers.setManaged(false);
        // Filling the squares anew would take most of each frame's time.
        ground.setCache(true);
        cursorRing.visibleProperty().bind(focusedProperty());
        getChildren().add(layers);
        setMinSize(120, 120);
        setPrefSize(240, 240);
    }

    /** A board that is only a picture, this many pixels square. */
    public static BoardView still(BoardData picture, double side) {
        BoardView view = new BoardView();
        view.setPrefSize(side, side);
        view.show(PuzzleScene.still(picture.puzzle(), picture.board()), Duration.ZERO);
        return view;
    }

    void listen(Intents intents) {
        setFocusTraversable(true);
        setAccessibleHelp(
                "The arrows choose a cell and say why it was not taken. Enter goes to its next"
                        + " change.");
        setOnKeyPressed(key -> steer(key, intents));
        setOnMouseMoved(mouse -> pointAt(spotOf(mouse), intents));
        setOnMouseExited(_ -> pointAt(Spot.NONE, intents));
        setOnMouseClicked(
                click -> {
                    if (click.isShiftDown()) {
                        spotOf(click).cell().ifPresent(intents.followed());
                    } else {
                        intents.clicked().accept(spotOf(click));
                    }
                });
    }

    private Spot spotOf(MouseEvent mouse) {
        Point2D at = layers.parentToLocal(mouse.getX(), mouse.getY());
        return layout == null
                ? Spot.NONE
                : new Spot(layout.cellAt(at.getX(), at.getY()), layout.tryAt(at.getX(), at.getY()));
    }

    private void pointAt(Spot spot, Intents intents) {
        if (!spot.equals(underPointer)) {
            underPointer = spot;
            intents.pointed().accept(spot);
        }
    }

    private void steer(KeyEvent key, Intents intents) {
        if (layout != null && key.getCode().isArrowKey()) {
            cursor = moved(cursor, key.getCode());
            requestLayout();
            key.consume();
            intents.reached().accept(cursor);
        } else if (key.getCode() == KeyCode.ENTER) {
            intents.followed().accept(cursor);
        }
    }

    /** The cell that an arrow key leads to. */
    Cell moved(Cell from, KeyCode arrow) {
        int down = arrow == KeyCode.DOWN ? 1 : arrow == KeyCode.UP ? -1 : 0;
        int across = arrow == KeyCode.RIGHT ? 1 : arrow == KeyCode.LEFT ? -1 : 0;
        return layout == null ? from : layout.beside(from, down, across);
    }

    /** A cell as a screen reader says it. */
    String name(Cell cell) {
        return layout == null ? cell.toString() : layout.name(cell);
    }

    /** Frames one cell, with a sign in it, or with null none. */
    public void point(@Nullable Cell cell, String sign) {
        pointed = cell;
        this.sign = sign;
        requestLayout();
    }

    public void showLetters(boolean shown) {
        letters = shown;
        grounded = null;
        requestLayout();
    }

    /** Shows a scene, with its move animated over a time unless that is zero. */
    public void show(SearchScene next, Duration animation) {
        SearchScene before = layout == null ? null : layout.scene();
        if (next.equals(before)) {
            return;
        }
        SceneLayout fitted = SceneLayout.fitting(next, room.getWidth(), room.getHeight());
        layout = fitted;
        String read = next.read().stream().map(fitted::name).collect(Collectors.joining("; "));
        String marked = next.marked().stream().map(fitted::name).collect(Collectors.joining("; "));
        setAccessibleText(
                (read.isEmpty() ? "" : "The test reads " + read + ". ")
                        + (marked.isEmpty() ? "" : "Marked: " + marked + ". ")
                        + fitted.description());
        if (room.getWidth() > 0) {
            // A test between two moves must not play the first of them again.
            boolean still = before == null || next.withRead(before.read()).equals(before);
            draw(fitted, still ? Duration.ZERO : animation);
        } else {
            requestLayout();
        }
    }

    @Override
    protected void layoutChildren() {
        if (layout == null) {
            return;
        }
        Dimension2D now = new Dimension2D(getWidth(), getHeight());
        if (grounded == null || !now.equals(room)) {
            room = now;
            layout = SceneLayout.fitting(layout.scene(), room.getWidth(), room.getHeight());
            draw(layout, Duration.ZERO);
        } else {
            drawPointers(layout);
        }
    }

    private void draw(SceneLayout shown, Duration animation) {
        if (grounded == null || !shown.hasGroundOf(grounded)) {
            grounded = shown;
            ground.paint(shown.ground(letters));
        }
        standing.paint(shown.standing());
        marks.show(shown, animation);
        drawPointers(shown);
        Area bounds = shown.bounds();
        // A board hangs from the top. A picture that may be a single line would look lost there.
        double above =
                shown.scene() instanceof PuzzleScene ? 0 : (getHeight() - bounds.height()) * 0.4;
        layers.setLayoutX(Math.floor((getWidth() - bounds.width()) / 2) - bounds.x());
        layers.setLayoutY(Math.floor(Math.max(0, above)) - bounds.y());
    }

    private void drawPointers(SceneLayout shown) {
        if (!shown.cells().contains(cursor)) {
            cursor = new Cell(0, 0);
        }
        // Dark round light, so that it shows on every colour and differs from the row's frame.
        Area ring = shown.area(cursor);
        cursorRing.paint(
                new DrawingBuilder()
                        .box(ring.grown(-1.5), 0, ShapeStyle.stroked(Colour.INK, 3))
                        .box(ring.grown(-4), 0, ShapeStyle.stroked(Colour.PAPER, 2))
                        .shapes());
        pointer.paint(pointed == null ? List.of() : shown.asked(pointed, sign));
    }
}
