package backtrack.ui.game;

import static backtrack.ui.theme.CommonControls.styled;

import backtrack.drawing.Colour;
import backtrack.drawing.Shape;
import backtrack.drawing.ShapeStyle;
import backtrack.drawing.board.BoardSquares;
import backtrack.drawing.board.PieceShapes;
import backtrack.drawing.grid.GridGeometry;
import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.puzzle.Game;
import backtrack.puzzle.Puzzle;
import backtrack.puzzle.Queens;
import backtrack.puzzle.Sudoku;
import backtrack.ui.drawing.ShapePainter;
import backtrack.ui.theme.CommonControls;
import backtrack.workspace.Settings;

import javafx.geometry.Point2D;
import javafx.scene.AccessibleRole;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A game's board, as large as its room allows, with the cursor that the arrow keys move. */
final class GameBoard extends Region {

    private final Group layers = new Group();
    private final ShapePainter ground = styled(new ShapePainter(), "squares");
    private final ShapePainter shading = styled(new ShapePainter(), "shading");
    private final ShapePainter spot = new ShapePainter();
    private final ShapePainter hover = styled(new ShapePainter(), "shading");
    private final ShapePainter ring = styled(new ShapePainter(), "cursor");
    private GridGeometry grid = new GridGeometry(0, 0, 1);
    private GamePiecesView.Mode mode = GamePiecesView.Mode.PLAYING;
    private GamePiecesView pieces;
    private Game game;
    private BoardHighlight highlight = BoardHighlight.NONE;
    private Settings settings = Settings.DEFAULT;
    private Cell cursor;
    private Runnable cursorMoved = () -> {};
    private String news = "";
    private boolean stale = true;
    private boolean dots;

    GameBoard(Game game) {
        this.game = game;
        cursor = cells().stream().filter(game::isOpen).findFirst().orElse(new Cell(0, 0));
        pieces = new GamePiecesView(new PieceShapes(game.puzzle(), grid), mode);
        getStyleClass().addAll("board", game.puzzle().name());
        setFocusTraversable(true);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setAccessibleRoleDescription("game board");
        setMinSize(200, 200);
        layers.setManaged(false);
        layers.setMouseTransparent(true);
        ground.setCache(true);
        getChildren().add(layers);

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
            spot.paint(next.shapes(new PieceShapes(game.puzzle(), grid)));
        }
        describe();
    }

    void inkGuesses() {
        mode = GamePiecesView.Mode.EDITING;
        redraw();
    }

    void showWon(boolean won) {
        if (won != (mode == GamePiecesView.Mode.WON)) {
            mode = won ? GamePiecesView.Mode.WON : GamePiecesView.Mode.PLAYING;

            // At once, since the celebration is about to move the pieces.
            stale = true;
            layoutChildren();
        }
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
        return grid.side();
    }

    Node pieceOn(Cell cell) {
        return pieces.at(cell);
    }

    Optional<Cell> cellAt(double x, double y) {
        Point2D at = layers.parentToLocal(x, y);
        return grid.cellAt(at.getX(), at.getY()).filter(this::has);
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
        hover.paint(cell.stream().map(it -> square(it, Colour.FAINT_INK_WASH)).toList());
    }

    private void redraw() {
        stale = true;
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        int size = game.puzzle().size();
        GridGeometry fitting = GridGeometry.fitting(size, size, getWidth(), getHeight());
        if (stale || !fitting.equals(grid)) {
            stale = false;
            grid = fitting;
            drawGround();
            pieces = new GamePiecesView(new PieceShapes(game.puzzle(), grid), mode);
            layers.getChildren().setAll(ground, shading, hover, pieces, spot, ring);
            drawPosition(false);
            point(highlight, news);
            layers.applyCss();
        }
        layers.setLayoutX(grid.leftIn(getWidth()));
        layers.setLayoutY(GridGeometry.MARGIN);
    }

    private void drawGround() {
        BoardSquares.Look look =
                mode == GamePiecesView.Mode.WON ? BoardSquares.Look.WON : BoardSquares.Look.PLAYED;
        List<Shape> shapes =
                new ArrayList<>(
                        new BoardSquares(game.puzzle(), look)
                                .shapes(grid, settings.regionLetters()));
        shapes.addAll(grid.numbers(-1));
        ground.paint(shapes);
    }

    private void drawPosition(boolean animated) {
        int digit = game.puzzle() instanceof Sudoku ? game.board().at(cursor) : Board.EMPTY;
        pieces.show(game, digit, dots, animated);
        ring.paint(
                List.of(
                        new Shape.Box(
                                grid.area(cursor).grown(-1.5),
                                3,
                                ShapeStyle.stroked(Colour.LIT_INK, 3))));
        List<Shape> shaded = new ArrayList<>();
        for (Cell cell : cells()) {
            if (cell.equals(cursor) || (digit != Board.EMPTY && game.board().at(cell) == digit)) {
                shaded.add(square(cell, Colour.STRONG_LIT_WASH));
            } else if (game.puzzle().ruleBetween(cursor, cell).isPresent()) {
                shaded.add(square(cell, Colour.FAINT_LIT_WASH));
            }
        }
        shading.paint(shaded);
    }

    private Shape square(Cell cell, Colour colour) {
        return new Shape.Box(grid.area(cell), 0, ShapeStyle.filled(colour));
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
