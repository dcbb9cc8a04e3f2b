package backtrack.ui.game;

import backtrack.drawing.Colour;
import backtrack.drawing.Shape;
import backtrack.drawing.ShapeStyle;
import backtrack.drawing.board.CellContent;
import backtrack.drawing.board.PieceShapes;
import backtrack.drawing.grid.GridGeometry;
import backtrack.puzzle.Cell;
import backtrack.puzzle.Queens;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What a message points at on the board.
 *
 * @param area is outlined, and if there is one, the rest of the board is veiled
 * @param ghosts pieces that are not on the board: suggested, or refused if the tone is wrong
 * @param crosses cells that are suggested to be ruled out
 */
record BoardHighlight(
        MessageKind tone,
        Set<Cell> area,
        List<Cell> rings,
        Map<Cell, Integer> ghosts,
        List<Cell> crosses) {
    static final BoardHighlight NONE = ringing(MessageKind.PLAIN, List.of());

    static BoardHighlight ringing(MessageKind tone, List<Cell> cells) {
        return new BoardHighlight(tone, Set.of(), cells, Map.of(), List.of());
    }

    static BoardHighlight outlining(MessageKind tone, Collection<Cell> cells) {
        return new BoardHighlight(tone, Set.copyOf(cells), List.of(), Map.of(), List.of());
    }

    List<Shape> shapes(PieceShapes pieces) {
        GridGeometry grid = pieces.grid();
        Colour colour =
                tone == MessageKind.WRONG
                        ? Colour.WRONG_INK
                        : tone == MessageKind.CAUTION ? Colour.BACK_INK : Colour.LIT_INK;
        List<Shape> shapes = new ArrayList<>();
        if (!area.isEmpty()) {
            List<Cell> veiled =
                    grid.cells().stream()
                            .filter(it -> pieces.puzzle().has(it) && !isLit(it))
                            .toList();
            shapes.add(grid.tint(veiled, Colour.PAPER_WASH));
            shapes.add(grid.outline(area, ShapeStyle.stroked(colour, 4)));
        }
        rings.forEach(cell -> shapes.add(pieces.disc(cell, 0.86, ShapeStyle.stroked(colour, 2.5))));
        crosses.forEach(cell -> shapes.add(pieces.cross(cell, 1, colour, 7)));
        ghosts.forEach((cell, piece) -> shapes.addAll(ghost(pieces, cell, piece)));
        return shapes;
    }

    private List<Shape> ghost(PieceShapes pieces, Cell cell, int piece) {
        List<Shape> shapes = new ArrayList<>();
        if (!(pieces.puzzle() instanceof Queens)) {
            // It hides the cell's pencil marks.
            shapes.add(pieces.disc(cell, 0.94, ShapeStyle.filled(Colour.PAPER)));
        }
        if (tone == MessageKind.WRONG) {
            shapes.addAll(pieces.of(cell, new CellContent(piece, CellContent.State.REJECTED)));
        } else {
            shapes.add(
                    pieces.piece(
                            cell,
                            piece,
                            PieceShapes.hollow(Colour.LIT_INK),
                            pieces.digits(Colour.GUESS_INK)));
        }
        return shapes;
    }

    private boolean isLit(Cell cell) {
        return area.contains(cell)
                || rings.contains(cell)
                || crosses.contains(cell)
                || ghosts.containsKey(cell);
    }
}
