package backtrack.drawing.board;

import backtrack.drawing.Area;
import backtrack.drawing.Colour;
import backtrack.drawing.Drawing;
import backtrack.drawing.DrawingBuilder;
import backtrack.drawing.Shape;
import backtrack.drawing.ShapeStyle;
import backtrack.drawing.grid.GridGeometry;
import backtrack.lesson.diagram.DiagramContent;
import backtrack.lesson.diagram.DiagramDescription;
import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.puzzle.Puzzle;
import backtrack.puzzle.Queens;
import backtrack.search.moves.VariableShape;
import backtrack.search.playback.PlainScene;
import backtrack.search.playback.PuzzleScene;
import backtrack.search.playback.SearchScene;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Whole pictures of boards, for the exports. */
public final class BoardDrawing {
    private BoardDrawing() {}

    /** The grid of a board that stands among words. */
    public static GridGeometry smallGrid(Puzzle puzzle) {
        return new GridGeometry(puzzle.size(), puzzle.size(), puzzle.size() <= 6 ? 38 : 30);
    }

    /** A scene that is to be about this wide, though with cells that can be read. */
    public static SceneLayout ofWidth(SearchScene scene, double width) {
        double room = Math.max(width, GridGeometry.MARGIN + GridGeometry.EDGE + 24.0 * side(scene));
        return SceneLayout.fitting(scene, room, room);
    }

    /** How many cells a scene has along its longer side. One that can wrap has none. */
    public static int side(SearchScene scene) {
        return switch (scene) {
            case PuzzleScene board -> board.puzzle().size();
            case PlainScene plain when plain.shape() == VariableShape.GRID ->
                    plain.rows().stream()
                            .mapToInt(List::size)
                            .reduce(plain.rows().size(), Math::max);
            case PlainScene _ -> 0;
        };
    }

    /**
     * One moment of a search, with a target on each cell. Its caption says what is on the board.
     *
     * @param width a narrower picture is put in the middle of this, so that it is not stretched
     */
    public static Drawing of(SceneLayout layout, double width) {
        Area bounds = layout.bounds();
        double whole =
                layout instanceof SlotLayout ? Math.max(width, bounds.width()) : bounds.width();
        double x = Math.floor((whole - bounds.width()) / 2) - bounds.x();
        DrawingBuilder drawing = new DrawingBuilder();
        // Each is moved by itself, so that the frames of an animation have most shapes in common.
        shapes(layout).forEach(it -> drawing.add(new Shape.Group(x, -bounds.y(), 1, List.of(it))));
        int id = 0;
        for (Cell cell : layout.cells()) {
            Area area = layout.area(cell);
            drawing.target(
                    new Area(area.x() + x, area.y() - bounds.y(), area.width(), area.height()),
                    id++,
                    layout.name(cell));
        }
        return drawing.build(whole, bounds.height(), "The board");
    }

    /** A board with no search on it, and perhaps with a frame round a cell that is asked about. */
    public static Drawing still(Puzzle puzzle, Board board, @Nullable Cell asked) {
        GridGeometry grid = smallGrid(puzzle);
        List<Shape> shapes = shapes(new PuzzleLayout(PuzzleScene.still(puzzle, board), grid));
        if (asked == null) {
            return grid.drawing(shapes, describe(puzzle, board));
        }
        shapes.addAll(new PieceShapes(puzzle, grid).asked(asked, ""));
        return grid.drawing(
                shapes, describe(puzzle, board) + " The call asks about " + asked + ".");
    }

    /** In black and white, with no numbers round the edge. */
    public static Drawing printed(Puzzle puzzle, Board board) {
        // On cells this small, the regions' letters are large enough for paper.
        PieceShapes pieces = new PieceShapes(puzzle, 36);
        GridGeometry grid = pieces.grid();
        List<Shape> shapes =
                new ArrayList<>(
                        new BoardSquares(puzzle, BoardSquares.Look.PRINTED).shapes(grid, true));
        for (Cell cell : board.filled()) {
            CellContent content = CellContent.standing(puzzle, cell, board.at(cell));
            shapes.addAll(
                    content.state() == CellContent.State.GIVEN
                            ? pieces.of(cell, content)
                            : List.of(pieces.solid(cell, content.piece(), Colour.INK)));
        }
        double width = grid.area().grown(GridGeometry.EDGE).width();
        return new DrawingBuilder()
                .add(new Shape.Group(GridGeometry.EDGE, GridGeometry.EDGE, 1, shapes))
                .build(width, width, describe(puzzle, board));
    }

    /** What a scene holds and no more, to be shrunk and shown among many others. */
    public static Drawing thumbnail(SearchScene scene) {
        if (!(scene instanceof PuzzleScene board)) {
            SceneLayout layout = ofWidth(scene.atRest(List.of()), 240);
            Area area = ((SlotLayout) layout).whole();
            List<Shape> shapes = new ArrayList<>(layout.ground(false));
            shapes.addAll(layout.standing());
            return new DrawingBuilder()
                    .add(new Shape.Group(-area.x(), -area.y(), 1, shapes))
                    .build(area.width(), area.height(), layout.description());
        }
        Puzzle puzzle = board.puzzle();
        PieceShapes pieces = new PieceShapes(puzzle, 24);
        DrawingBuilder shapes = new DrawingBuilder();
        new BoardSquares(puzzle, BoardSquares.Look.COLOURED)
                .shapes(pieces.grid(), false)
                .forEach(shapes::add);
        for (Cell cell : board.board().filled()) {
            if (puzzle instanceof Queens) {
                // A crown this small would be a speck.
                shapes.add(pieces.disc(cell, 0.86, ShapeStyle.of(Colour.INK, Colour.INK, 1)));
            } else {
                pieces.of(cell, CellContent.standing(puzzle, cell, board.board().at(cell)))
                        .forEach(shapes::add);
            }
        }
        double side = pieces.grid().area().width();
        return shapes.build(side, side, new PuzzleLayout(board, pieces).description());
    }

    private static List<Shape> shapes(SceneLayout layout) {
        List<Shape> shapes = new ArrayList<>();
        shapes.add(new Shape.Group(0, 0, 1, layout.ground(true)));
        Stream.of(
                        layout.standing(),
                        layout.moved(),
                        layout.highlights(),
                        layout.frames(),
                        layout.lines(1))
                .forEach(shapes::addAll);
        return shapes;
    }

    private static String describe(Puzzle puzzle, Board board) {
        return DiagramDescription.of(
                new DiagramContent.Grid(
                        puzzle, false, board, Set.of(), Set.of(), Set.of(), Map.of()));
    }
}
