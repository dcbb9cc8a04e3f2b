package backtrack.ui.visualiser;

import static backtrack.ui.theme.CommonControls.styled;

import backtrack.puzzle.Cell;
import backtrack.puzzle.Layout;
import backtrack.puzzle.Puzzle;
import backtrack.puzzle.Queens;
import backtrack.puzzle.Sudoku;
import backtrack.puzzle.Variant;
import backtrack.ui.theme.Theme;

import javafx.geometry.VPos;
import javafx.scene.Group;
import javafx.scene.Parent;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;

import java.util.HashSet;
import java.util.Set;

/**
 * The part of a board that no move changes: its cells, regions, borders and column numbers. Its
 * origin is the top left corner of the first cell, and it needs {@link #dress} on a parent.
 */
public final class BoardBackground extends Group {

    private final Puzzle puzzle;
    private final double side;
    private final String regions;
    private final Path thin = styled(new Path(), "cell-lines");
    private final Path thick = styled(new Path(), "borders");

    public BoardBackground(Puzzle puzzle, double side, boolean letters) {
        this.puzzle = puzzle;
        this.side = side;
        regions = puzzle instanceof Queens queens ? queens.letters() : "";
        int size = puzzle.size();
        Group labels = new Group();
        Set<Integer> lettered = new HashSet<>();
        for (int index = 0; index < size * size; index++) {
            Cell cell = Cell.at(index, size);
            if (puzzle.has(cell)) {
                drawSquare(cell);
            }
            if (letters
                    && puzzle instanceof Queens queens
                    && !queens.isClassic()
                    && lettered.add(area(cell))) {
                labels.getChildren().add(letter(queens.region(cell), cell));
            }
        }
        if (puzzle instanceof Sudoku sudoku && sudoku.layout().hasDiagonals()) {
            drawDiagonals(sudoku.layout());
        }
        thick.setStrokeWidth(Math.clamp(side / 22, 1.5, 4));
        for (int column = 0; column < size; column++) {
            labels.getChildren()
                    .add(number(column, side, (column + 0.5) * side, -BoardView.MARGIN / 2));
        }
        getChildren().addAll(thin, thick, labels);
    }

    /**
     * Gives a parent the colours and looks of a board, for its ground and its {@link PieceShapes}.
     */
    public static void dress(Parent parent) {
        parent.getStyleClass().add("board");
        Theme.style(parent, BoardBackground.class, "board.css");
    }

    /** A cell draws its right and bottom edges, and the others where it has no neighbour to. */
    private void drawSquare(Cell cell) {
        double x = cell.column() * side;
        double y = cell.row() * side;
        getChildren().add(styled(new Rectangle(x, y, side, side), tint(cell)));
        line(area(cell) == areaBeside(cell, 0, 1) ? thin : thick, x + side, y, x + side, y + side);
        line(area(cell) == areaBeside(cell, 1, 0) ? thin : thick, x, y + side, x + side, y + side);
        if (areaBeside(cell, 0, -1) < 0) {
            line(thick, x, y, x, y + side);
        }
        if (areaBeside(cell, -1, 0) < 0) {
            line(thick, x, y, x + side, y);
        }
    }

    private void drawDiagonals(Layout layout) {
        Path diagonals = styled(new Path(), "diagonals");
        double across = layout.symbols() * side;
        for (Cell corner : layout.corners()) {
            double x = corner.column() * side;
            double y = corner.row() * side;
            line(
                    diagonals,
                    x + side / 2,
                    y + side / 2,
                    x + across - side / 2,
                    y + across - side / 2);
            line(
                    diagonals,
                    x + side / 2,
                    y + across - side / 2,
                    x + across - side / 2,
                    y + side / 2);
        }
        diagonals.setStrokeWidth(side * 0.62);
        getChildren().add(diagonals);
    }

    private Text letter(char region, Cell cell) {
        Text letter =
                new Text(
                        cell.column() * side + Math.max(3, side * 0.07),
                        (cell.row() + 0.05) * side,
                        String.valueOf(region));
        letter.setTextOrigin(VPos.TOP);
        letter.setFont(Font.font("Inter", FontWeight.BOLD, Math.max(8, side * 0.18)));
        return styled(letter, "letter");
    }

    public static Text rowNumber(int row, double side) {
        return number(row, side, -BoardView.MARGIN / 2 - 2, (row + 0.5) * side);
    }

    /** A row's or a column's number, centred on a point. */
    public static Text number(int number, double side, double x, double y) {
        Text text = styled(new Text(String.valueOf(number)), "coordinate");
        text.setFont(Font.font("Inter", Math.clamp(side * 0.5, 7, 13)));
        return PieceShapes.centred(text, x, y);
    }

    private String tint(Cell cell) {
        return switch (puzzle) {
            case Queens queens when queens.isClassic() ->
                    (cell.row() + cell.column()) % 2 == 0 ? "light-square" : "dark-square";
            case Queens queens -> RegionColours.tint(regions, queens.size(), queens.region(cell));
            case Sudoku sudoku when sudoku.variant() == Variant.JIGSAW ->
                    RegionColours.tint(sudoku.box(cell));
            case Sudoku sudoku -> sudoku.givens().at(cell) == 0 ? "open-square" : "given-square";
        };
    }

    private int area(Cell cell) {
        return switch (puzzle) {
            case Queens queens -> queens.isClassic() ? 0 : queens.region(cell);
            case Sudoku sudoku -> sudoku.box(cell);
        };
    }

    /** The area of a neighbour, or -1 outside the board and in a gap. */
    private int areaBeside(Cell cell, int down, int across) {
        Cell next = new Cell(cell.row() + down, cell.column() + across);
        boolean inside =
                Math.min(next.row(), next.column()) >= 0
                        && Math.max(next.row(), next.column()) < puzzle.size();
        return inside ? area(next) : -1;
    }

    private static void line(Path path, double x, double y, double toX, double toY) {
        path.getElements().addAll(new MoveTo(x, y), new LineTo(toX, toY));
    }
}
