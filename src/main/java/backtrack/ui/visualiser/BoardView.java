package backtrack.ui.visualiser;

import backtrack.kernel.protocol.BoardData;
import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.puzzle.Queens;
import backtrack.search.AnimationFrame;
import backtrack.search.SearchMove;
import backtrack.ui.theme.CommonControls;

import javafx.scene.AccessibleRole;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.util.Duration;

import org.jspecify.annotations.Nullable;

import java.util.function.Consumer;
import java.util.stream.Collectors;

/** A board with its pieces and marks, as large as its room allows. */
public final class BoardView extends Region {
    /** The room for the numbers of the rows and columns. */
    public static final double MARGIN = 22;

    private final Group layers = new Group();
    private final Group pieces = new Group();
    private final Group rowNumbers = new Group();
    private final Label pointer = CommonControls.label("", "pointer");
    private final Region cursorRing = CommonControls.styled(new Region(), "key-cursor");
    private Cell cursor = new Cell(0, 0);
    private @Nullable Cell pointed;
    private AnimationFrame.@Nullable Scene scene;
    private Consumer<Cell> clicked = _ -> {};
    private int[] drawn = {};
    private double side;
    private boolean letters = true;
    private boolean groundStale;

    public BoardView() {
        BoardBackground.dress(this);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        layers.setManaged(false);
        layers.getChildren()
                .addAll(new Group(), rowNumbers, pieces, new Group(), pointer, cursorRing);
        cursorRing.setManaged(false);
        cursorRing.visibleProperty().bind(focusedProperty());
        pointer.setManaged(false);
        pointer.setVisible(false);
        layers.setOnMouseClicked(
                click -> {
                    int size = scene == null ? 0 : scene.puzzle().size();
                    if (Math.min(click.getX(), click.getY()) >= 0
                            && Math.max(click.getX(), click.getY()) < size * side) {
                        clicked.accept(
                                new Cell((int) (click.getY() / side), (int) (click.getX() / side)));
                    }
                });
        getChildren().add(layers);
        setMinSize(120, 120);
        setPrefSize(240, 240);
    }

    /** A board that is only a picture, this many pixels square. */
    public static BoardView still(BoardData picture, double side) {
        BoardView view = new BoardView();
        view.setPrefSize(side, side);
        view.show(AnimationFrame.Scene.still(picture.puzzle(), picture.board()), Duration.ZERO);
        return view;
    }

    /** From the keyboard, the arrows choose a cell and Enter clicks it. */
    void onCellClicked(Consumer<Cell> action) {
        clicked = action;
        setFocusTraversable(true);
        setAccessibleHelp("The arrows choose a cell, and Enter goes to its next change.");
        setOnKeyPressed(this::steer);
    }

    private void steer(KeyEvent key) {
        if (scene != null && key.getCode().isArrowKey()) {
            cursor = moved(cursor, key.getCode(), scene.puzzle().size());
            requestLayout();
            key.consume();
        } else if (key.getCode() == KeyCode.ENTER) {
            clicked.accept(cursor);
        }
    }

    /** The cell that an arrow key leads to, on a board of this size. */
    static Cell moved(Cell from, KeyCode arrow, int size) {
        int down = arrow == KeyCode.DOWN ? 1 : arrow == KeyCode.UP ? -1 : 0;
        int across = arrow == KeyCode.RIGHT ? 1 : arrow == KeyCode.LEFT ? -1 : 0;
        return new Cell(
                Math.clamp(from.row() + down, 0, size - 1),
                Math.clamp(from.column() + across, 0, size - 1));
    }

    /** Frames one cell, with a sign in it, or with null none. */
    public void point(@Nullable Cell cell, String sign) {
        pointed = cell;
        pointer.setText(sign);
        pointer.setVisible(cell != null);
        requestLayout();
    }

    public void showLetters(boolean shown) {
        letters = shown;
        groundStale = true;
        requestLayout();
    }

    /** Shows a scene, with its move animated over a time unless that is zero. */
    public void show(AnimationFrame.Scene next, Duration animation) {
        AnimationFrame.Scene before = scene;
        scene = next;
        setAccessibleText(describe(next));
        if (before == null || !before.puzzle().equals(next.puzzle()) || groundStale) {
            groundStale = true;
            requestLayout();
        } else if (!next.equals(before)) {
            MoveMarksView marks = draw(next);
            if (animation.greaterThan(Duration.ZERO)) {
                marks.entrance(animation).play();
            }
        }
    }

    @Override
    protected void layoutChildren() {
        AnimationFrame.Scene shown = scene;
        if (shown == null) {
            return;
        }
        int size = shown.puzzle().size();
        double fitting =
                Math.max(4, Math.floor((Math.min(getWidth(), getHeight()) - MARGIN - 6) / size));
        if (groundStale || fitting != side) {
            groundStale = false;
            side = fitting;
            layers.getChildren().set(0, new BoardBackground(shown.puzzle(), side, letters));
            rowNumbers.getChildren().clear();
            pieces.getChildren().clear();
            for (int index = 0; index < size * size; index++) {
                pieces.getChildren().add(new Group());
                if (index < size) {
                    rowNumbers.getChildren().add(BoardBackground.rowNumber(index, side));
                }
            }
            drawn = new int[size * size];
            draw(shown);
            layers.applyCss();
        }
        if (Math.max(cursor.row(), cursor.column()) >= size) {
            cursor = new Cell(0, 0);
        }
        cursorRing.resizeRelocate(cursor.column() * side, cursor.row() * side, side, side);
        if (pointed != null) {
            pointer.resizeRelocate(pointed.column() * side, pointed.row() * side, side, side);
            pointer.setStyle("-fx-font-size: " + (int) (side / 2) + "px");
        }
        layers.setLayoutX(Math.floor((getWidth() - size * side + MARGIN - 6) / 2));
        layers.setLayoutY(MARGIN);
    }

    private MoveMarksView draw(AnimationFrame.Scene shown) {
        int size = shown.puzzle().size();
        int[] values = shown.board().values();
        SearchMove move = shown.move();
        if (move != null
                && (move.kind() != SearchMove.Kind.REJECT || !(shown.puzzle() instanceof Queens))) {
            // The marks draw the piece that is moving.
            values[move.cell().index(size)] = Board.EMPTY;
        }
        for (int index = 0; index < values.length; index++) {
            if (values[index] != drawn[index]) {
                pieces.getChildren().set(index, piece(shown, Cell.at(index, size), values[index]));
            }
        }
        drawn = values;
        Cell focus = shown.focus();
        for (int row = 0; row < size; row++) {
            CommonControls.markIf(
                    focus != null && focus.row() == row && !shown.byColumn(),
                    rowNumbers.getChildren().get(row),
                    "lit");
        }
        MoveMarksView marks = new MoveMarksView(shown, side);
        layers.getChildren().set(3, marks);
        return marks;
    }

    private Node piece(AnimationFrame.Scene shown, Cell cell, int value) {
        PieceShapes glyphs = new PieceShapes(side);
        String style = shown.puzzle().givens().at(cell) == value ? "given" : "guess";
        Node piece =
                value == Board.EMPTY
                        ? new Group()
                        : shown.puzzle() instanceof Queens
                                ? glyphs.crown(style)
                                : glyphs.digit(value, style);
        piece.setLayoutX((cell.column() + 0.5) * side);
        piece.setLayoutY((cell.row() + 0.5) * side);
        return piece;
    }

    private static String describe(AnimationFrame.Scene scene) {
        int size = scene.puzzle().size();
        if (scene.puzzle() instanceof Queens) {
            String queens =
                    scene.board().filled().stream()
                            .map(Cell::toString)
                            .collect(Collectors.joining("; "));
            return "Queens board, "
                    + size
                    + " by "
                    + size
                    + (queens.isEmpty() ? ", empty." : ". Queens on " + queens + ".");
        }
        StringBuilder text = new StringBuilder("Sudoku, " + size + " by " + size);
        int[] values = scene.board().values();
        for (int index = 0; index < values.length; index++) {
            text.append(index % size == 0 ? ". Row " + index / size + ": " : ", ");
            text.append(
                    !scene.puzzle().has(Cell.at(index, size))
                            ? "gap"
                            : values[index] == Board.EMPTY ? "empty" : values[index]);
        }
        return text.toString();
    }
}
