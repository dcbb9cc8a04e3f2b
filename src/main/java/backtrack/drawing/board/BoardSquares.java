package backtrack.drawing.board;

import backtrack.drawing.Area;
import backtrack.drawing.Colour;
import backtrack.drawing.Shape;
import backtrack.drawing.ShapeStyle;
import backtrack.drawing.SvgPainter;
import backtrack.drawing.grid.GridBackground;
import backtrack.drawing.grid.GridGeometry;
import backtrack.drawing.grid.GridSquare;
import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.puzzle.PlacementConflict;
import backtrack.puzzle.Puzzle;
import backtrack.puzzle.Queens;
import backtrack.puzzle.Sudoku;
import backtrack.puzzle.Variant;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** What a puzzle's rules make of its squares: their colours, their borders and their letters. */
public final class BoardSquares {
    public enum Look {
        COLOURED,
        /** Bare squares, with no region's colour or letter. */
        PLAIN,
        /** For a photocopier. */
        PRINTED,
        /** In a game, shading shows a cell's peers, so givens have none. */
        PLAYED,
        WON
    }

    private final Puzzle puzzle;
    private final Look look;
    private final Function<Character, Colour> regions;

    public BoardSquares(Puzzle puzzle, Look look) {
        this.puzzle = puzzle;
        this.look = look;
        regions = puzzle instanceof Queens queens ? RegionColours.of(queens) : _ -> Colour.PAPER;
    }

    public GridSquare at(Cell cell) {
        if (!puzzle.has(cell)) {
            return GridSquare.GAP;
        }
        return switch (puzzle) {
            case Queens queens when queens.isClassic() -> new GridSquare(fill(cell), 0, "");
            case Queens queens ->
                    new GridSquare(
                            fill(cell),
                            queens.region(cell),
                            look == Look.PLAIN ? "" : "" + queens.region(cell));
            case Sudoku sudoku -> new GridSquare(fill(cell), sudoku.box(cell), "");
        };
    }

    public boolean isOnDiagonal(Cell cell) {
        return puzzle instanceof Sudoku sudoku
                && sudoku.layout().unitsOf(cell).stream()
                        .anyMatch(unit -> unit.rule() == PlacementConflict.Rule.DIAGONAL);
    }

    /** The part of a board that no move changes, with or without its regions' letters. */
    public List<Shape> shapes(GridGeometry grid, boolean letters) {
        GridBackground background = new GridBackground(grid, this::at);
        List<Shape> shapes = new ArrayList<>(background.squares());
        double side = grid.side();
        if (look == Look.PRINTED) {
            shapes.addAll(
                    background.lines(
                            ShapeStyle.stroked(Colour.FAINT_INK, side * 0.015),
                            ShapeStyle.stroked(Colour.INK, side * 0.08)));
        } else {
            shapes.addAll(diagonals(grid));
            shapes.addAll(
                    background.lines(
                            ShapeStyle.stroked(Colour.INK_WASH, 1),
                            ShapeStyle.stroked(Colour.INK, Math.clamp(side / 22, 1.5, 4))));
        }
        if (letters) {
            shapes.addAll(background.names());
        }
        return shapes;
    }

    private List<Shape> diagonals(GridGeometry grid) {
        if (!(puzzle instanceof Sudoku sudoku) || !sudoku.layout().hasDiagonals()) {
            return List.of();
        }
        StringBuilder steps = new StringBuilder();
        double across = (sudoku.symbols() - 1) * grid.side();
        for (Cell corner : sudoku.layout().corners()) {
            Area first = grid.area(corner);
            steps.append(
                    SvgPainter.format(
                            "M%s %sl%3$s %3$sm-%3$s 0l%3$s -%3$s",
                            first.centreX(), first.centreY(), across));
        }
        return List.of(
                new Shape.Outline(
                        steps.toString(),
                        ShapeStyle.stroked(Colour.DIAGONAL_WASH, grid.side() * 0.62)));
    }

    private Colour fill(Cell cell) {
        boolean chess = puzzle instanceof Queens queens && queens.isClassic();
        boolean dark = chess && (cell.row() + cell.column()) % 2 == 1;
        if (look == Look.PRINTED) {
            return dark || isOnDiagonal(cell) ? Colour.PRINTED_SQUARE : Colour.PAPER;
        } else if (chess) {
            return dark ? Colour.DARK_SQUARE : Colour.LIGHT_SQUARE;
        }
        return switch (puzzle) {
            case Queens queens ->
                    look == Look.PLAIN ? Colour.PAPER : regions.apply(queens.region(cell));
            case Sudoku sudoku when sudoku.variant() == Variant.JIGSAW ->
                    Colour.region(sudoku.box(cell));
            case Sudoku _ when look == Look.WON -> Colour.WON_SQUARE;
            case Sudoku sudoku ->
                    look == Look.COLOURED && sudoku.givens().at(cell) != Board.EMPTY
                            ? Colour.GIVEN_SQUARE
                            : Colour.PAPER;
        };
    }
}
