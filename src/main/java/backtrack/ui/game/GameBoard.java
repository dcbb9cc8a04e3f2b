package backtrack.ui.game;

import static backtrack.ui.theme.CommonControls.styled;
import static backtrack.ui.visualiser.BoardView.MARGIN;

import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.puzzle.Game;
import backtrack.puzzle.Puzzle;
import backtrack.puzzle.Queens;
import backtrack.puzzle.Sudoku;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.visualiser.BoardBackground;
import backtrack.workspace.Settings;

import javafx.geometry.Point2D;
import javafx.scene.AccessibleRole;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;

import java.util.List;
import java.util.Optional;

/** A game's board, as large as its room allows, with the cursor that the arrow keys move. */
final class GameBoard extends Region {

    private final Group layers = new Group();
    private final Group ground = new Group();
    private final Group shading = new Group();
    private final Group spot = new Group();
    private final Rectangle hover = styled(new Rectangle(), "hover");
    private final Rectangle ring = styled(new Rectangle(), "cursor");
    private GamePiecesView pieces = new GamePiecesView(0, 0);
    private Game game;
    private BoardHighlight highlight = BoardHighlight.NONE;
    private Settings settings = Settings.DEFAULT;
    private Cell cursor;
    private Runnable cursorMoved = () -> {};
    private String news = "";
    private double side;
    private boolean stale = true;
    private boolean dots;

    GameBoard(Game game) {
        this.game = game;
        cursor = cells().stream().filter(game::isOpen).findFirst().orElse(new Cell(0, 0));
        BoardBackground.dress(this);
        getStyleClass().add(game.puzzle().name());
        setFocusTraversable(true);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setAccessibleRoleDescription("game board");
        setMinSize(200, 200);
        layers.setManaged(false);
        layers.setMouseTransparent(true);
        getChildren().add(layers);
        hover.setVisible(false);
        addEventHandler(MouseEvent.MOUSE_MOVED, mouse -> hover(cellAt(mouse.getX(), mouse.getY())));
        addEventHandler(MouseEvent.MOUSE_EXITED, _ -> hover(Optional.empty()));
        addEventHandler(
                MouseEvent.MOUSE_PRESSED,
                _ -> {
                    hover(Optional.empty());
                    CommonControls.markIf(false, this, "by-keys");
                    requestFocus();
                });
        addEventHandler(KeyEvent.KEY_PRESSED, this::steer);
    }

    private List<Cell> cells() {
        return game.puzzle() instanceof Sudoku sudoku ? sudoku.layout().cells() : List.of();
    }

    void apply(Settings chosen) {
        settings = chosen;
        redraw();
    }

    void show(Game next) {
        Puzzle before = game.puzzle();
        game = next;
        if (!next.puzzle().equals(before)) {
            cursor = has(cursor) ? cursor : new Cell(0, 0);
            redraw();
        } else if (!stale) {
            drawPosition(!settings.reducedMotion());
        }
        describe();
    }

    /** Points at cells, and adds what was said of them to what a screen reader says. */
    void point(BoardHighlight next, String words) {
        highlight = next;
        news = words;
        if (!stale) {
            spot.getChildren().setAll(next.draw(game.puzzle(), side));
        }
        describe();
    }

    void showDots(boolean shown) {
        dots = shown;
        show(game);
    }

    Cell cursor() {
        return cursor;
    }

    void onCursorMoved(Runnable listener) {
        cursorMoved = listener;
    }

    void moveCursor(Cell cell) {
        if (!cell.equals(cursor)) {
            cursor = cell;
            news = "";
            show(game);
            cursorMoved.run();
        }
    }

    /** Queens hides its cursor from those who play with the mouse. */
    void revealCursor() {
        CommonControls.markIf(true, this, "by-keys");
    }

    double side() {
        return side;
    }

    Node pieceOn(Cell cell) {
        return pieces.at(cell.index(game.puzzle().size()));
    }

    Optional<Cell> cellAt(double x, double y) {
        Point2D at = layers.parentToLocal(x, y);
        Cell cell =
                new Cell((int) Math.floor(at.getY() / side), (int) Math.floor(at.getX() / side));
        return Optional.of(cell).filter(this::has);
    }

    private boolean has(Cell cell) {
        return Math.min(cell.row(), cell.column()) >= 0
                && Math.max(cell.row(), cell.column()) < game.puzzle().size()
                && game.puzzle().has(cell);
    }

    private void steer(KeyEvent key) {
        if (key.isShortcutDown() || key.isAltDown()) {
            return;
        }
        switch (key.getCode()) {
            case UP, KP_UP -> step(cursor, -1, 0);
            case DOWN, KP_DOWN -> step(cursor, 1, 0);
            case LEFT, KP_LEFT -> step(cursor, 0, -1);
            case RIGHT, KP_RIGHT -> step(cursor, 0, 1);
            case HOME -> step(new Cell(cursor.row(), -1), 0, 1);
            case END -> step(new Cell(cursor.row(), 0), 0, -1);
            default -> {
                return;
            }
        }
        revealCursor();
        key.consume();
    }

    /** Jumps over gaps, and comes round from the other edge. */
    private void step(Cell from, int down, int across) {
        int size = game.puzzle().size();
        Cell next =
                new Cell(
                        Math.floorMod(from.row() + down, size),
                        Math.floorMod(from.column() + across, size));
        if (has(next)) {
            moveCursor(next);
        } else {
            step(next, down, across);
        }
    }

    private void hover(Optional<Cell> cell) {
        hover.setVisible(cell.isPresent());
        cell.ifPresent(it -> cover(hover, it, 0));
    }

    private void redraw() {
        stale = true;
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        int size = game.puzzle().size();
        double fitting =
                Math.max(4, Math.floor((Math.min(getWidth(), getHeight()) - MARGIN - 4) / size));
        if (stale || fitting != side) {
            stale = false;
            side = fitting;
            drawGround();
            pieces = new GamePiecesView(size, side);
            layers.getChildren().setAll(ground, shading, hover, pieces, spot, ring);
            drawPosition(false);
            point(highlight, news);
            layers.applyCss();
        }
        layers.setLayoutX(Math.floor((getWidth() - size * side + MARGIN - 4) / 2));
        layers.setLayoutY(MARGIN);
    }

    private void drawGround() {
        Node background = new BoardBackground(game.puzzle(), side, settings.regionLetters());
        ground.getChildren().setAll(background);
        for (int row = 0; row < game.puzzle().size(); row++) {
            ground.getChildren().add(BoardBackground.rowNumber(row, side));
        }
    }

    private void drawPosition(boolean animated) {
        int digit = game.puzzle() instanceof Sudoku ? game.board().at(cursor) : Board.EMPTY;
        pieces.show(game, digit, dots, animated);
        cover(ring, cursor, 1.5);
        shading.getChildren().clear();
        for (Cell cell : cells()) {
            if (cell.equals(cursor) || (digit != Board.EMPTY && game.board().at(cell) == digit)) {
                shading.getChildren().add(square(cell, "twin"));
            } else if (game.puzzle().ruleBetween(cursor, cell).isPresent()) {
                shading.getChildren().add(square(cell, "peer"));
            }
        }
    }

    private Rectangle square(Cell cell, String style) {
        return cover(styled(new Rectangle(), style), cell, 0);
    }

    private Rectangle cover(Rectangle square, Cell cell, double inset) {
        square.setX(cell.column() * side + inset);
        square.setY(cell.row() * side + inset);
        square.setWidth(side - 2 * inset);
        square.setHeight(side - 2 * inset);
        return square;
    }

    private void describe() {
        int piece = game.board().at(cursor);
        List<Integer> notes = game.notes().at(cursor);
        String content =
                switch (game.puzzle()) {
                    case Queens queens ->
                            (queens.isClassic() ? "" : "region " + queens.region(cursor) + ", ")
                                    + (piece != Board.EMPTY
                                            ? "queen"
                                            : notes.isEmpty() ? "empty" : "cross");
                    case Sudoku _ when piece == Board.EMPTY ->
                            notes.isEmpty() ? "empty" : "pencilled " + notes;
                    case Sudoku sudoku ->
                            (game.isOpen(cursor) ? "" : "given ")
                                    + piece
                                    + (sudoku.conflicts(game.board(), cursor, piece).isEmpty()
                                            ? ""
                                            : ", clashes");
                };
        String place = "Row " + cursor.row() + ", column " + cursor.column();
        setAccessibleText(place + ": " + content + "." + (news.isEmpty() ? "" : " " + news));
    }
}
