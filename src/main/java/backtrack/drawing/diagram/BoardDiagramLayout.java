package backtrack.drawing.diagram;

import backtrack.drawing.Area;
import backtrack.drawing.Colour;
import backtrack.drawing.Drawing;
import backtrack.drawing.Shape;
import backtrack.drawing.ShapeStyle;
import backtrack.drawing.TextStyle;
import backtrack.drawing.board.BoardDrawing;
import backtrack.drawing.board.BoardSquares;
import backtrack.drawing.board.CellContent;
import backtrack.drawing.board.PieceShapes;
import backtrack.drawing.grid.GridGeometry;
import backtrack.lesson.diagram.DiagramContent;
import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A {@code [board]}, in the visualiser's own colours and pieces. */
final class BoardDiagramLayout {
    private final DiagramContent.Grid content;
    private final GridGeometry grid;
    private final List<Shape> shapes = new ArrayList<>();

    BoardDiagramLayout(DiagramContent.Grid content) {
        this.content = content;
        grid = BoardDrawing.smallGrid(content.puzzle());
        BoardSquares.Look look =
                content.plain() ? BoardSquares.Look.PLAIN : BoardSquares.Look.COLOURED;
        shapes.addAll(new BoardSquares(content.puzzle(), look).shapes(grid, true));
        shapes.addAll(grid.numbers(-1));
        frame(content.lit(), Colour.LIT_WASH, ShapeStyle.stroked(Colour.LIT_INK, 2.5));
        frame(
                content.wrong(),
                Colour.WRONG_WASH,
                ShapeStyle.stroked(Colour.WRONG_INK, 2.5).dashed(3, 6));
        grid.cells().forEach(this::draw);
    }

    Drawing drawing(String description) {
        return grid.drawing(List.of(new Shape.Group(0, 0, 1, shapes)), description);
    }

    private void frame(Set<Cell> cells, Colour tint, ShapeStyle edge) {
        if (!cells.isEmpty()) {
            shapes.add(grid.tint(cells, tint));
            shapes.add(grid.outline(cells, edge));
        }
    }

    private void draw(Cell cell) {
        PieceShapes pieces = new PieceShapes(content.puzzle(), grid);
        int piece = content.pieces().at(cell);
        CellContent standing = CellContent.standing(content.puzzle(), cell, piece);
        boolean crossed = content.crosses().contains(cell);
        if (crossed && piece == Board.EMPTY) {
            shapes.add(pieces.cross(cell, 1.3, Colour.FAINT_INK, 4));
        } else if (crossed) {
            shapes.addAll(pieces.of(cell, new CellContent(piece, CellContent.State.REJECTED)));
        } else if (content.wrong().contains(cell) && standing.state() == CellContent.State.GUESS) {
            shapes.addAll(pieces.of(cell, new CellContent(piece, CellContent.State.WRONG)));
        } else {
            shapes.addAll(pieces.of(cell, standing));
        }
        String words = content.labels().getOrDefault(cell, "");
        if (!words.isEmpty()) {
            shapes.add(label(words, grid.area(cell), crossed || piece != Board.EMPTY));
        }
    }

    /** A label shrinks to fit its cell, and moves to the corner of one that it shares. */
    private static Shape label(String words, Area cell, boolean shared) {
        double side = cell.width();
        double fitting = (side - 5) / TextStyle.code(1, Colour.INK).width(words);
        TextStyle style =
                TextStyle.code(Math.min(fitting, side * (shared ? 0.26 : 0.42)), Colour.INK);
        return shared
                ? new Shape.Text(
                        words, cell.right() - 2, cell.y() + side * 0.17, style.rightAligned())
                : new Shape.Text(words, cell.centreX(), cell.centreY(), style.centred());
    }
}
