package backtrack.ui.prose;

import static backtrack.ui.theme.CommonControls.styled;

import backtrack.lesson.diagram.DiagramContent.Grid;
import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.puzzle.Queens;
import backtrack.ui.visualiser.BoardBackground;
import backtrack.ui.visualiser.PieceShapes;

import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;

import java.util.Set;

/** A {@code [board]}, in the visualiser's own colours and pieces. */
final class BoardDiagramView extends Group {
    private final Grid grid;
    private final double side;

    BoardDiagramView(Grid grid) {
        this.grid = grid;
        int size = grid.puzzle().size();
        side = size <= 6 ? 38 : 30;
        BoardBackground.dress(this);
        getStyleClass().add(grid.plain() ? "plain-grid" : "puzzle-grid");
        getChildren().add(new BoardBackground(grid.puzzle(), side, !grid.plain()));
        for (int row = 0; row < size; row++) {
            getChildren().add(BoardBackground.number(row, side, -12, (row + 0.5) * side));
        }
        frame(grid.lit(), "figure-lit");
        frame(grid.wrong(), "figure-wrong");
        for (int index = 0; index < size * size; index++) {
            draw(Cell.at(index, size));
        }
    }

    /** Tints some cells, and draws one line round each patch of them. */
    private void frame(Set<Cell> cells, String style) {
        Path edge = styled(new Path(), style + "-edge");
        for (Cell cell : cells) {
            double x = cell.column() * side;
            double y = cell.row() * side;
            getChildren().add(styled(new Rectangle(x, y, side, side), style));
            for (int far = 0; far <= 1; far++) {
                if (!cells.contains(new Cell(cell.row() + 2 * far - 1, cell.column()))) {
                    edge.getElements()
                            .addAll(
                                    new MoveTo(x, y + far * side),
                                    new LineTo(x + side, y + far * side));
                }
                if (!cells.contains(new Cell(cell.row(), cell.column() + 2 * far - 1))) {
                    edge.getElements()
                            .addAll(
                                    new MoveTo(x + far * side, y),
                                    new LineTo(x + far * side, y + side));
                }
            }
        }
        getChildren().add(edge);
    }

    private void draw(Cell cell) {
        PieceShapes glyphs = new PieceShapes(side);
        int piece = grid.pieces().at(cell);
        boolean wrong = grid.wrong().contains(cell);
        boolean crossed = grid.crosses().contains(cell);
        if (piece != Board.EMPTY && grid.puzzle() instanceof Queens) {
            put(glyphs.crown(crossed ? "rejected" : wrong ? "wrong" : "guess"), cell, 0);
        } else if (piece != Board.EMPTY) {
            boolean given = grid.puzzle().givens().at(cell) == piece;
            put(
                    glyphs.digit(piece, given ? "given" : wrong || crossed ? "wrong" : "guess"),
                    cell,
                    0);
        }
        if (crossed) {
            put(
                    piece == Board.EMPTY ? new PieceShapes(side * 1.3).cross() : glyphs.slash(),
                    cell,
                    0);
        }
        String words = grid.labels().get(cell);
        if (words != null) {
            boolean shared = crossed || piece != Board.EMPTY;
            double size = side * (shared ? 0.26 : 0.42);
            double fitting =
                    size
                            * (side - 5)
                            / DiagramText.width(DiagramText.code(words, size, "cell-label"));
            Text label = DiagramText.code(words, Math.min(size, fitting), "cell-label");
            double x = shared ? (side - DiagramText.width(label)) / 2 - 2 : 0;
            put(DiagramText.centred(label, x, 0), cell, shared ? -side * 0.33 : 0);
        }
    }

    private void put(Node node, Cell cell, double down) {
        node.setLayoutX((cell.column() + 0.5) * side);
        node.setLayoutY((cell.row() + 0.5) * side + down);
        getChildren().add(node);
    }
}
