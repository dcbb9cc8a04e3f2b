package backtrack.ui.visualiser;

import static backtrack.ui.theme.Parts.styled;

import backtrack.puzzle.Cell;
import backtrack.puzzle.Puzzle;
import backtrack.puzzle.Queens;
import backtrack.puzzle.Sudoku;

import javafx.geometry.VPos;
import javafx.scene.Group;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;

import java.util.HashSet;
import java.util.Set;

/** The part of a board that no move changes: its cells, regions, borders and column numbers. */
final class Ground extends Group {
    private static final int TINTS = 12;

    private final Puzzle puzzle;

    Ground(Puzzle puzzle, double side, boolean letters) {
        this.puzzle = puzzle;
        int size = puzzle.size();
        Path thin = styled(new Path(), "cell-lines");
        Path thick = styled(new Path(), "borders");
        Group labels = new Group();
        Set<Integer> lettered = new HashSet<>();
        for (int index = 0; index < size * size; index++) {
            Cell cell = Cell.at(index, size);
            double x = cell.column() * side;
            double y = cell.row() * side;
            getChildren().add(styled(new Rectangle(x, y, side, side), tint(cell)));
            line(
                    isBorder(cell, new Cell(cell.row(), cell.column() + 1)) ? thick : thin,
                    x + side,
                    y,
                    x + side,
                    y + side);
            line(
                    isBorder(cell, new Cell(cell.row() + 1, cell.column())) ? thick : thin,
                    x,
                    y + side,
                    x + side,
                    y + side);
            if (letters
                    && puzzle instanceof Queens queens
                    && !queens.isClassic()
                    && lettered.add(area(cell))) {
                Text letter =
                        styled(
                                new Text(
                                        x + Math.max(3, side * 0.07),
                                        y + side * 0.05,
                                        String.valueOf(queens.region(cell))),
                                "letter");
                letter.setTextOrigin(VPos.TOP);
                letter.setFont(Font.font("Inter", FontWeight.BOLD, Math.max(8, side * 0.18)));
                labels.getChildren().add(letter);
            }
        }
        line(thick, 0, 0, size * side, 0);
        line(thick, 0, 0, 0, size * side);
        thick.setStrokeWidth(Math.clamp(side / 22, 1.5, 4));
        for (int column = 0; column < size; column++) {
            labels.getChildren()
                    .add(number(column, side, (column + 0.5) * side, -BoardView.MARGIN / 2));
        }
        getChildren().addAll(thin, thick, labels);
    }

    /** A row's or a column's number, centred on a point. */
    static Text number(int number, double side, double x, double y) {
        Text text = styled(new Text(String.valueOf(number)), "coordinate");
        text.setFont(Font.font("Inter", Math.clamp(side * 0.5, 7, 13)));
        return Glyphs.centred(text, x, y);
    }

    /** The style class of a region's colour. */
    static String tint(Queens queens, char letter) {
        return "region-" + queens.letters().indexOf(letter) % TINTS;
    }

    private String tint(Cell cell) {
        return switch (puzzle) {
            case Queens queens when queens.isClassic() ->
                    (cell.row() + cell.column()) % 2 == 0 ? "light-square" : "dark-square";
            case Queens queens -> tint(queens, queens.region(cell));
            case Sudoku sudoku -> sudoku.givens().at(cell) == 0 ? "open-square" : "given-square";
        };
    }

    private int area(Cell cell) {
        return switch (puzzle) {
            case Queens queens -> queens.isClassic() ? 0 : queens.region(cell);
            case Sudoku sudoku -> sudoku.box(cell);
        };
    }

    private boolean isBorder(Cell cell, Cell next) {
        return Math.max(next.row(), next.column()) == puzzle.size() || area(cell) != area(next);
    }

    private static void line(Path path, double x, double y, double toX, double toY) {
        path.getElements().addAll(new MoveTo(x, y), new LineTo(toX, toY));
    }
}
