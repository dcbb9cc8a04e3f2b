package backtrack.drawing.board;

import backtrack.drawing.Area;
import backtrack.drawing.Colour;
import backtrack.drawing.DrawingBuilder;
import backtrack.drawing.Shape;
import backtrack.drawing.ShapeStyle;
import backtrack.drawing.grid.GridGeometry;
import backtrack.puzzle.Cell;
import backtrack.search.moves.SearchMove;
import backtrack.search.moves.VariableShape;
import backtrack.search.playback.PlainScene;
import backtrack.search.playback.PuzzleScene;
import backtrack.search.playback.SearchScene;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * One moment of a search, as shapes. Its layers are listed from the back, from {@link #ground} to
 * {@link #lines}, and are apart so that the window can animate the move.
 */
public sealed interface SceneLayout permits PuzzleLayout, SlotLayout {
    /** The largest that fits. */
    static SceneLayout fitting(SearchScene scene, double width, double height) {
        return switch (scene) {
            case PuzzleScene board -> {
                int size = board.puzzle().size();
                yield new PuzzleLayout(board, GridGeometry.fitting(size, size, width, height));
            }
            case PlainScene plain when plain.shape() == VariableShape.GRID ->
                    new PlainGridLayout(plain, width, height);
            case PlainScene plain -> new PlainRowLayout(plain, width, height);
        };
    }

    SearchScene scene();

    /** The room that all of its shapes take. */
    Area bounds();

    /** The cells that can be pointed at, in reading order. */
    List<Cell> cells();

    Area area(Cell cell);

    /** A cell as a screen reader says it. */
    String name(Cell cell);

    /** What is on it, for a screen reader. */
    String description();

    Optional<SearchMove.Kind> moveKind();

    /** Whether another has the same {@link #ground}, which is slow to make and to paint. */
    boolean hasGroundOf(SceneLayout other);

    /** What no move changes, with or without the letters of a puzzle's regions. */
    List<Shape> ground(boolean letters);

    /** What the move leaves alone, and the marks of earlier tries. */
    List<Shape> standing();

    /** The move's own piece. */
    List<Shape> moved();

    /** Tints on the cells that a test read, and on those that a finding names. */
    default List<Shape> highlights() {
        DrawingBuilder shapes = new DrawingBuilder();
        for (Cell cell : scene().read()) {
            highlight(shapes, cell, ShapeStyle.of(Colour.READ_WASH, Colour.ASKING_INK, 2.5));
        }
        for (Cell cell : scene().marked()) {
            double width = Math.clamp(area(cell).height() / 10, 2, 5);
            highlight(shapes, cell, ShapeStyle.of(Colour.MARKED_WASH, Colour.MARKED_INK, width));
        }
        return shapes.shapes();
    }

    private void highlight(DrawingBuilder shapes, Cell cell, ShapeStyle style) {
        shapes.box(area(cell).grown(-style.width() * 0.7), rounding(), style);
    }

    /** The radius of a frame's corners. */
    double rounding();

    /** Frames round a solution, and round where the move is. */
    List<Shape> frames();

    /** The piece that the move takes back, as it looked before. */
    List<Shape> lifted();

    /**
     * The lines from the move to whatever else it concerns.
     *
     * @param reach how much of each line is drawn, from 0 to 1
     */
    List<Shape> lines(double reach);

    default Optional<Cell> cellAt(double x, double y) {
        return cells().stream().filter(cell -> area(cell).contains(x, y)).findFirst();
    }

    /** The index of the scene's earlier try that is written at a point, apart from any cell. */
    default OptionalInt tryAt(double x, double y) {
        return OptionalInt.empty();
    }

    /** The nearest cell in a direction, or the same one at the edge. It leaps over holes. */
    default Cell beside(Cell from, int down, int across) {
        List<Cell> cells = across + down < 0 ? cells().reversed() : cells();
        return cells.stream()
                .filter(
                        it ->
                                Integer.signum(it.row() - from.row()) == down
                                        && Integer.signum(it.column() - from.column()) == across)
                .findFirst()
                .orElse(from);
    }

    /** Frames a cell that a question is about, and puts a sign in it. */
    default List<Shape> asked(Cell cell, String sign) {
        return PieceShapes.asked(area(cell), sign);
    }
}
