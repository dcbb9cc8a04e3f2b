package backtrack.ui.maths;

import backtrack.drawing.Area;
import backtrack.drawing.Colour;
import backtrack.drawing.Shape;
import backtrack.drawing.ShapeStyle;
import backtrack.drawing.board.BoardSquares;
import backtrack.drawing.board.PieceShapes;
import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.puzzle.Puzzle;
import backtrack.ui.drawing.ShapePainter;

import javafx.scene.Group;
import javafx.scene.Node;

import java.util.ArrayList;
import java.util.List;

/** What the pages draw on a puzzle's grid. */
record GridCellShapes(PieceShapes pieces) {
    GridCellShapes(Puzzle puzzle, double side) {
        this(new PieceShapes(puzzle, side));
    }

    /** The grid with its numbers and its givens. */
    Group ground() {
        Puzzle puzzle = pieces.puzzle();
        List<Shape> shapes =
                new ArrayList<>(
                        new BoardSquares(puzzle, BoardSquares.Look.COLOURED)
                                .shapes(pieces.grid(), false));
        shapes.addAll(pieces.grid().numbers(-1));
        Board givens = puzzle.givens();
        givens.filled().forEach(cell -> shapes.add(digit(cell, givens.at(cell), 1)));
        return new Group(new ShapePainter(shapes));
    }

    /** A bold digit, as it would be in a cell that is this share of the real one. */
    Shape digit(Cell cell, int digit, double share) {
        Area area = pieces.grid().area(cell);
        return new Shape.Text(
                "" + digit,
                area.centreX(),
                area.centreY(),
                PieceShapes.digits(area.width() * share, Colour.INK).bolded());
    }

    /** A digit on a tile of the digit's own colour. */
    Node coloured(Cell cell, int digit, Colour colour) {
        return new ShapePainter(
                List.of(square(cell, 0.8, ShapeStyle.filled(colour)), digit(cell, digit, 1)));
    }

    /** A rounded square in a cell, as a share of it. */
    Shape square(Cell cell, double share, ShapeStyle style) {
        double side = pieces.grid().side();
        return new Shape.Box(
                pieces.grid().area(cell).grown((share - 1) * side / 2), side / 12, style);
    }
}
