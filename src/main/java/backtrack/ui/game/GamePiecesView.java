package backtrack.ui.game;

import static backtrack.ui.theme.CommonControls.styled;

import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.puzzle.Game;
import backtrack.puzzle.Queens;
import backtrack.puzzle.Sudoku;
import backtrack.ui.visualiser.PieceShapes;

import javafx.animation.Interpolator;
import javafx.animation.ScaleTransition;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Circle;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;
import javafx.util.Duration;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The queens, crosses, digits and pencil marks of a game. It redraws only cells that changed. */
final class GamePiecesView extends Group {
    /** All that decides how a cell is drawn. {@code lit} is the pencil mark that stands out. */
    private record Face(int piece, String style, List<Integer> notes, int lit) {
        static final Face BLANK = new Face(Board.EMPTY, "", List.of(), 0);
    }

    private final List<Face> faces;
    private final PieceShapes glyphs;
    private final double side;

    GamePiecesView(int size, double side) {
        this.side = side;
        glyphs = new PieceShapes(side);
        faces = new ArrayList<>(Collections.nCopies(size * size, Face.BLANK));
        faces.forEach(_ -> getChildren().add(new Group()));
    }

    /** Moves a glyph to the middle of a cell. */
    static Node on(Cell cell, double side, Node glyph) {
        glyph.setLayoutX((cell.column() + 0.5) * side);
        glyph.setLayoutY((cell.row() + 0.5) * side);
        return glyph;
    }

    /**
     * @param lit the digit whose pencil marks stand out, or 0
     * @param dots whether cells that a queen rules out get a dot
     */
    void show(Game game, int lit, boolean dots, boolean animated) {
        int size = game.puzzle().size();
        Set<Cell> clashing = new HashSet<>();
        game.puzzle()
                .clashes(game.board())
                .forEach(it -> Collections.addAll(clashing, it.one(), it.other()));
        List<Cell> queens = dots ? game.board().filled() : List.of();
        for (int index = 0; index < faces.size(); index++) {
            Cell cell = Cell.at(index, size);
            int piece = game.board().at(cell);
            List<Integer> notes = game.notes().at(cell);
            String style = "";
            if (piece != Board.EMPTY) {
                style =
                        (game.isOpen(cell) ? "guess" : "given")
                                + (clashing.contains(cell) ? " clash" : "");
            } else if (queens.stream()
                    .anyMatch(it -> game.puzzle().ruleBetween(it, cell).isPresent())) {
                style = "attacked";
            }
            Face face = new Face(piece, style, notes, notes.contains(lit) ? lit : 0);
            Face before = faces.set(index, face);
            if (!face.equals(before)) {
                Node node =
                        game.puzzle() instanceof Sudoku sudoku
                                ? digits(face, sudoku.symbols())
                                : queen(face);
                getChildren().set(index, on(cell, side, node));
                if (animated && piece != Board.EMPTY && piece != before.piece()) {
                    pop(node, game.puzzle() instanceof Queens ? 0.4 : 0.7);
                }
            }
        }
    }

    Node at(int index) {
        return getChildren().get(index);
    }

    private Node queen(Face face) {
        if (face.piece() != Board.EMPTY) {
            return glyphs.crown(face.style().endsWith("clash") ? "wrong" : "guess");
        } else if (!face.notes().isEmpty()) {
            return glyphs.cross();
        }
        return face.style().isEmpty()
                ? new Group()
                : styled(new Circle(Math.max(1.5, side * 0.05)), "dot");
    }

    private Node digits(Face face, int symbols) {
        if (face.piece() == Board.EMPTY) {
            return pencilMarks(face, symbols);
        }
        Group group = new Group();
        Text digit = glyphs.digit(face.piece(), face.style().split(" ", 2)[0]);
        if (face.style().endsWith("clash")) {
            group.getChildren().add(styled(new Circle(side * 0.42), "clash-ring"));
            digit.getStyleClass().add("wrong");
        }
        group.getChildren().add(digit);
        return group;
    }

    /** Up to nine digits each have a place of their own. More would be too small, so they pack. */
    private Node pencilMarks(Face face, int symbols) {
        Group group = new Group();
        boolean packed = symbols > 9;
        int places = packed ? Math.max(4, face.notes().size()) : symbols;
        int columns = (int) Math.ceil(Math.sqrt(places));
        int rows = Math.ceilDiv(places, columns);
        double room = side * 0.88;
        double height = Math.min(side * 0.3, room / columns * (packed ? 0.76 : 0.86));
        for (int digit : face.notes()) {
            int place = packed ? face.notes().indexOf(digit) : digit - 1;
            int row = place / columns;
            Text text = styled(new Text(String.valueOf(digit)), "pencil");
            if (digit == face.lit()) {
                text.getStyleClass().add("lit");
            }
            text.setFont(
                    Font.font(
                            "Inter",
                            digit == face.lit() ? FontWeight.BOLD : FontWeight.NORMAL,
                            height));
            group.getChildren()
                    .add(
                            PieceShapes.centred(
                                    text,
                                    ((place % columns + 0.5) / columns - 0.5) * room,
                                    ((row + 0.5) / rows - 0.5) * room));
        }
        return group;
    }

    private static void pop(Node node, double from) {
        ScaleTransition growth = new ScaleTransition(Duration.millis(130), node);
        growth.setFromX(from);
        growth.setFromY(from);
        growth.setToX(1);
        growth.setToY(1);
        growth.setInterpolator(Interpolator.EASE_OUT);
        growth.play();
    }
}
