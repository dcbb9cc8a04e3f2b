package backtrack.ui.game;

import static backtrack.ui.theme.CommonControls.styled;

import backtrack.puzzle.Cell;
import backtrack.puzzle.Puzzle;
import backtrack.puzzle.Queens;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.visualiser.PieceShapes;

import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Circle;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.Rectangle;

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

    Node draw(Puzzle puzzle, double side) {
        Group group = styled(new Group(), "spotlight", CommonControls.styleOf(tone));
        PieceShapes glyphs = new PieceShapes(side);
        List<Node> nodes = group.getChildren();
        for (int index = 0; !area.isEmpty() && index < puzzle.size() * puzzle.size(); index++) {
            Cell cell = Cell.at(index, puzzle.size());
            if (puzzle.has(cell) && !isLit(cell)) {
                nodes.add(
                        styled(
                                new Rectangle(cell.column() * side, cell.row() * side, side, side),
                                "veil"));
            }
        }
        nodes.add(outline(side));
        rings.forEach(
                cell ->
                        nodes.add(
                                GamePiecesView.on(
                                        cell, side, styled(new Circle(side * 0.43), "halo"))));
        crosses.forEach(cell -> nodes.add(GamePiecesView.on(cell, side, glyphs.cross())));
        ghosts.forEach(
                (cell, piece) -> {
                    String style = tone == MessageKind.WRONG ? "rejected" : "ghost";
                    Node ghost =
                            puzzle instanceof Queens
                                    ? glyphs.crown(style)
                                    : glyphs.digit(piece, style);
                    if (!(puzzle instanceof Queens)) {
                        // It hides the cell's pencil marks.
                        nodes.add(
                                GamePiecesView.on(
                                        cell, side, styled(new Circle(side * 0.47), "backing")));
                    }
                    nodes.add(GamePiecesView.on(cell, side, ghost));
                    if (tone == MessageKind.WRONG) {
                        nodes.add(GamePiecesView.on(cell, side, glyphs.slash()));
                    }
                });
        return group;
    }

    private boolean isLit(Cell cell) {
        return area.contains(cell)
                || rings.contains(cell)
                || crosses.contains(cell)
                || ghosts.containsKey(cell);
    }

    private Path outline(double side) {
        Path path = styled(new Path(), "outline");
        for (Cell cell : area) {
            double x = cell.column() * side;
            double y = cell.row() * side;
            for (int far = 0; far <= 1; far++) {
                if (!area.contains(new Cell(cell.row() + 2 * far - 1, cell.column()))) {
                    path.getElements()
                            .addAll(
                                    new MoveTo(x, y + far * side),
                                    new LineTo(x + side, y + far * side));
                }
                if (!area.contains(new Cell(cell.row(), cell.column() + 2 * far - 1))) {
                    path.getElements()
                            .addAll(
                                    new MoveTo(x + far * side, y),
                                    new LineTo(x + far * side, y + side));
                }
            }
        }
        return path;
    }
}
