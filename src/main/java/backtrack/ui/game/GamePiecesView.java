package backtrack.ui.game;

import backtrack.drawing.Area;
import backtrack.drawing.Colour;
import backtrack.drawing.DrawingBuilder;
import backtrack.drawing.Shape;
import backtrack.drawing.ShapeStyle;
import backtrack.drawing.TextStyle;
import backtrack.drawing.board.PieceShapes;
import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.puzzle.Game;
import backtrack.puzzle.Queens;
import backtrack.puzzle.Sudoku;
import backtrack.ui.drawing.ShapePainter;

import javafx.animation.Interpolator;
import javafx.animation.ScaleTransition;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.util.Duration;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The queens, crosses, digits and pencil marks of a game. It redraws only cells that changed. */
final class GamePiecesView extends Group {
    /** What the board is for, which gives the player's pieces their colour. */
    enum Mode {
        PLAYING,
        /** The digits that are entered will be the givens. */
        EDITING,
        WON
    }

    private final PieceShapes pieces;
    private final Mode mode;
    private final List<ShapePainter> cells;
    private Board shown;

    GamePiecesView(PieceShapes pieces, Mode mode) {
        this.pieces = pieces;
        this.mode = mode;
        shown = Board.empty(pieces.puzzle().size());
        cells = pieces.grid().cells().stream().map(_ -> new ShapePainter()).toList();
        getChildren().addAll(cells);
    }

    /**
     * @param lit the digit whose pencil marks stand out, or 0
     * @param dots whether cells that a queen rules out get a dot
     */
    void show(Game game, int lit, boolean dots, boolean animated) {
        Set<Cell> clashing = new HashSet<>();
        game.puzzle()
                .clashes(game.board())
                .forEach(it -> Collections.addAll(clashing, it.one(), it.other()));
        List<Cell> queens = dots ? game.board().filled() : List.of();
        for (Cell cell : pieces.grid().cells()) {
            int piece = game.board().at(cell);
            List<Integer> notes = game.notes().at(cell);
            ShapePainter painter = at(cell);
            if (piece != Board.EMPTY) {
                painter.paint(piece(cell, piece, game.isOpen(cell), clashing.contains(cell)));
                if (animated && piece != shown.at(cell)) {
                    pop(painter, game.puzzle() instanceof Queens ? 0.4 : 0.7);
                }
            } else if (game.puzzle() instanceof Sudoku sudoku) {
                painter.paint(pencilMarks(cell, notes, lit, sudoku.symbols()));
            } else {
                boolean attacked =
                        queens.stream()
                                .anyMatch(it -> game.puzzle().ruleBetween(it, cell).isPresent());
                painter.paint(ruledOut(cell, !notes.isEmpty(), attacked));
            }
        }
        shown = game.board();
    }

    ShapePainter at(Cell cell) {
        return cells.get(cell.index(shown.size()));
    }

    private List<Shape> piece(Cell cell, int piece, boolean entered, boolean clashes) {
        Colour ink =
                clashes
                        ? Colour.WRONG_INK
                        : !entered
                                ? Colour.INK
                                : switch (mode) {
                                    case PLAYING -> Colour.GUESS_INK;
                                    case EDITING -> Colour.INK;
                                    case WON -> Colour.RIGHT_INK;
                                };
        ShapeStyle crown =
                mode == Mode.WON
                        ? ShapeStyle.of(Colour.GOLD, Colour.GOLD_EDGE, 3)
                        : ShapeStyle.filled(clashes ? Colour.WRONG_INK : Colour.INK);
        Shape shape =
                pieces.piece(
                        cell,
                        piece,
                        crown,
                        entered ? pieces.digits(ink) : pieces.digits(ink).bolded());
        return clashes && pieces.puzzle() instanceof Sudoku
                ? List.of(
                        pieces.disc(
                                cell,
                                0.84,
                                ShapeStyle.of(Colour.WRONG_WASH, Colour.WRONG_INK, 1.5)),
                        shape)
                : List.of(shape);
    }

    /** The player's cross, or else a dot where a queen attacks. Both fade once the game is won. */
    private List<Shape> ruledOut(Cell cell, boolean crossed, boolean attacked) {
        if (crossed) {
            return List.of(
                    pieces.cross(
                            cell, 1, mode == Mode.WON ? Colour.INK_WASH : Colour.FAINT_INK, 4));
        }
        ShapeStyle dot =
                ShapeStyle.filled(
                        mode == Mode.WON ? Colour.FAINT_INK_WASH : Colour.STRONG_INK_WASH);
        return attacked
                ? List.of(pieces.disc(cell, Math.max(0.1, 3 / pieces.grid().side()), dot))
                : List.of();
    }

    /** Up to nine digits each have a place of their own. More would be too small, so they pack. */
    private List<Shape> pencilMarks(Cell cell, List<Integer> notes, int lit, int symbols) {
        boolean packed = symbols > 9;
        int places = packed ? Math.max(4, notes.size()) : symbols;
        int columns = (int) Math.ceil(Math.sqrt(places));
        int rows = Math.ceilDiv(places, columns);
        double side = pieces.grid().side();
        Area room = pieces.grid().area(cell).grown(-0.06 * side);
        double size = Math.min(side * 0.3, room.width() / columns * (packed ? 0.76 : 0.86));
        TextStyle style = TextStyle.prose(size, Colour.FAINT_INK).centred();
        DrawingBuilder marks = new DrawingBuilder();
        for (int digit : notes) {
            int place = packed ? notes.indexOf(digit) : digit - 1;
            int row = place / columns;
            marks.text(
                    "" + digit,
                    room.x() + (place % columns + 0.5) / columns * room.width(),
                    room.y() + (row + 0.5) / rows * room.height(),
                    digit == lit ? style.coloured(Colour.GUESS_INK).bolded() : style);
        }
        return marks.shapes();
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
