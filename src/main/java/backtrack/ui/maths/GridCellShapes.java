package backtrack.ui.maths;

import static backtrack.ui.theme.CommonControls.styled;

import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.puzzle.Puzzle;
import backtrack.ui.visualiser.BoardBackground;
import backtrack.ui.visualiser.PieceShapes;
import backtrack.ui.visualiser.RegionColours;

import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Rectangle;

/** What the pages draw on a grid whose cells have this side. */
record GridCellShapes(double side) {
    /** A grid with its givens, and the numbers of its rows as well as its columns. */
    Group ground(Puzzle puzzle) {
        Group ground = new Group(new BoardBackground(puzzle, side, false));
        for (int row = 0; row < puzzle.size(); row++) {
            ground.getChildren().add(BoardBackground.number(row, side, -13, (row + 0.5) * side));
        }
        Board givens = puzzle.givens();
        givens.filled()
                .forEach(cell -> ground.getChildren().add(digit(cell, givens.at(cell), "given")));
        return ground;
    }

    Node digit(Cell cell, int digit, String style) {
        return on(cell, new PieceShapes(side).digit(digit, style));
    }

    /** A digit on a tile of the digit's own colour. */
    Node coloured(Cell cell, int digit) {
        return on(
                cell,
                new Group(
                        square(0.8, RegionColours.tint(digit - 1)),
                        new PieceShapes(side).digit(digit, "given")));
    }

    /** A square round the origin, as a share of a cell. */
    Rectangle square(double share, String style) {
        double width = side * share;
        Rectangle square = styled(new Rectangle(-width / 2, -width / 2, width, width), style);
        square.setArcWidth(side / 6);
        square.setArcHeight(side / 6);
        return square;
    }

    <T extends Node> T on(Cell cell, T node) {
        node.setLayoutX((cell.column() + 0.5) * side);
        node.setLayoutY((cell.row() + 0.5) * side);
        return node;
    }
}
