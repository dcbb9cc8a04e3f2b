package backtrack.classroom.export;

import static backtrack.classroom.export.BoardBackgroundSvg.INK;
import static backtrack.classroom.export.BoardBackgroundSvg.SIDE;

import backtrack.classroom.export.BoardBackgroundSvg.Look;
import backtrack.lesson.diagram.DiagramContent;
import backtrack.lesson.diagram.DiagramDescription;
import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.puzzle.Puzzle;
import backtrack.puzzle.Queens;
import backtrack.search.AnimationFrame;
import backtrack.search.SearchMove;

import java.util.Comparator;
import java.util.Map;
import java.util.Set;

/** A board with its pieces and marks, in the visualiser's shapes. */
final class BoardSvg {
    private static final String CROWN =
            "M-29 -16L-14 -2L0 -26L14 -2L29 -16L23 15H-23ZM-23 20H23V26H-23Z";
    private static final String CROSS = "M-12 -12L12 12M12 -12L-12 12";
    private static final String SLASH = "M-32 32L32 -32";
    private static final String TURN_BACK = "M-3 -16L-12 -8L-3 0M-12 -8H3A10.5 10.5 0 0 1 3 13H-8";
    private static final String FAINT = "#4b535c";
    private static final String WRONG = "#c4162a";
    private static final String RIGHT = "#1a7f37";
    private static final String BACK = "#8a4600";
    private static final String LIT = "#0969da";

    private final Puzzle puzzle;
    private final BoardBackgroundSvg ground;
    private final SvgBuilder svg;

    private BoardSvg(Puzzle puzzle, Look look, String label) {
        this.puzzle = puzzle;
        ground = new BoardBackgroundSvg(puzzle, look);
        svg = ground.draw(label);
    }

    /** A board with no search on it. */
    static SvgBuilder still(Puzzle puzzle, Board board, Look look) {
        String spoken =
                DiagramDescription.of(
                        new DiagramContent.Grid(
                                puzzle, false, board, Set.of(), Set.of(), Set.of(), Map.of()));
        BoardSvg picture = new BoardSvg(puzzle, look, spoken);
        board.filled().forEach(cell -> picture.piece(cell, board.at(cell)));
        return picture.svg;
    }

    /** One frame of a search. Its caption says what is on it. */
    static SvgBuilder of(AnimationFrame.Scene scene) {
        BoardSvg picture = new BoardSvg(scene.puzzle(), Look.COLOURED, "The board");
        picture.draw(scene);
        return picture.svg;
    }

    static SvgBuilder of(DiagramContent.Grid grid) {
        Look look = grid.plain() ? Look.PLAIN : Look.COLOURED;
        BoardSvg picture = new BoardSvg(grid.puzzle(), look, DiagramDescription.of(grid));
        picture.draw(grid);
        return picture.svg;
    }

    private void draw(AnimationFrame.Scene scene) {
        SearchMove move = scene.move();
        Board board = scene.board();
        board.filled().stream()
                .filter(cell -> isGiven(cell, board.at(cell)))
                .forEach(cell -> piece(cell, board.at(cell)));
        svg.flatten();
        board.filled().stream()
                .filter(cell -> !isGiven(cell, board.at(cell)))
                .filter(cell -> move == null || !cell.equals(move.cell()))
                .forEach(cell -> piece(cell, board.at(cell)));
        int start = ground.at(0) - 5;
        int length = puzzle.size() * SIDE + 10;
        if (scene.solved()) {
            svg.box(start, start, length, length, 8, SvgBuilder.stroke(RIGHT, 8));
        } else if (move != null && scene.byColumn()) {
            svg.box(
                    ground.at(move.cell().column()),
                    start,
                    SIDE,
                    length,
                    8,
                    SvgBuilder.stroke(LIT, 5));
        } else if (move != null) {
            svg.box(
                    start,
                    ground.at(move.cell().row()),
                    length,
                    SIDE,
                    8,
                    SvgBuilder.stroke(LIT, 5));
        }
        for (SearchMove tried : scene.tried()) {
            if (puzzle instanceof Queens && board.at(tried.cell()) == Board.EMPTY) {
                String mark = tried.kind() == SearchMove.Kind.UNDO ? TURN_BACK : CROSS;
                glyph(mark, tried.cell(), SvgBuilder.stroke(FAINT, 4));
            }
        }
        if (move != null) {
            draw(move, !scene.conflicts().isEmpty());
            scene.conflicts().forEach(conflict -> point(move.cell(), conflict.with()));
        }
    }

    private void draw(SearchMove move, boolean forbidden) {
        Cell cell = move.cell();
        switch (move.kind()) {
            case PLACE -> {
                int x = ground.at(cell.column()) + 8;
                svg.box(x, ground.at(cell.row()) + 8, 84, 84, 8, SvgBuilder.stroke(RIGHT, 4));
                piece(cell, move.piece());
            }
            case MISPLACE -> solid(cell, move.piece(), WRONG);
            case REJECT -> {
                hollow(cell, move.piece(), forbidden ? WRONG : BACK, "");
                if (forbidden) {
                    glyph(SLASH, cell, SvgBuilder.stroke(WRONG, 5));
                }
            }
            case UNDO -> {
                hollow(cell, move.piece(), BACK, " stroke-dasharray=\"5 6\"");
                svg.glyph(
                        TURN_BACK,
                        ground.middle(cell.column()) + 30,
                        ground.middle(cell.row()) - 29,
                        SvgBuilder.stroke(BACK, 5));
            }
        }
    }

    /** Rings the piece that is in the way, and joins it to the cell that was tried. */
    private void point(Cell tried, Cell cause) {
        double x = ground.middle(cause.column());
        double y = ground.middle(cause.row());
        double across = ground.middle(tried.column()) - x;
        double down = ground.middle(tried.row()) - y;
        double length = Math.hypot(across, down);
        double near = 42 / length;
        double far = 1 - 34 / length;
        svg.box(x - 42, y - 42, 84, 84, 42, SvgBuilder.stroke(WRONG, 4));
        svg.path(
                SvgBuilder.format(
                        "M%s %sL%s %s",
                        x + across * near, y + down * near, x + across * far, y + down * far),
                SvgBuilder.stroke(WRONG, 4) + " stroke-dasharray=\"4 8\"");
    }

    private void draw(DiagramContent.Grid grid) {
        outline(grid.lit(), LIT, "");
        outline(grid.wrong(), WRONG, " stroke-dasharray=\"14 10\"");
        for (int index = 0; index < puzzle.size() * puzzle.size(); index++) {
            Cell cell = Cell.at(index, puzzle.size());
            int piece = grid.pieces().at(cell);
            boolean crossed = grid.crosses().contains(cell);
            if (piece == Board.EMPTY && crossed) {
                glyph(CROSS, cell, SvgBuilder.stroke(FAINT, 5));
            } else if (crossed) {
                hollow(cell, piece, WRONG, "");
                glyph(SLASH, cell, SvgBuilder.stroke(WRONG, 5));
            } else if (piece != Board.EMPTY
                    && grid.wrong().contains(cell)
                    && !isGiven(cell, piece)) {
                solid(cell, piece, WRONG);
            } else if (piece != Board.EMPTY) {
                piece(cell, piece);
            }
            String words = grid.labels().getOrDefault(cell, "");
            boolean shared = crossed || piece != Board.EMPTY;
            svg.text(
                    words,
                    ground.middle(cell.column()) + (shared ? 45 : 0),
                    ground.middle(cell.row()) - (shared ? 33 : 0),
                    Math.min(
                            shared ? 26 : 42,
                            86 / SvgBuilder.MONO_WIDTH / Math.max(1, words.length())),
                    SvgBuilder.fill(INK)
                            + SvgBuilder.MONO
                            + (shared ? SvgBuilder.RIGHT : SvgBuilder.CENTRED));
        }
    }

    /** Tints some cells, and draws one line round each patch of them. */
    private void outline(Set<Cell> cells, String colour, String dashes) {
        StringBuilder squares = new StringBuilder();
        StringBuilder edge = new StringBuilder();
        for (Cell cell :
                cells.stream()
                        .sorted(Comparator.comparingInt(it -> it.index(puzzle.size())))
                        .toList()) {
            squares.append(ground.square(cell));
            int x = ground.at(cell.column());
            int y = ground.at(cell.row());
            for (int far = 0; far <= 1; far++) {
                if (!cells.contains(new Cell(cell.row() + 2 * far - 1, cell.column()))) {
                    edge.append(SvgBuilder.format("M%s %sh100", x, y + far * SIDE));
                }
                if (!cells.contains(new Cell(cell.row(), cell.column() + 2 * far - 1))) {
                    edge.append(SvgBuilder.format("M%s %sv100", x + far * SIDE, y));
                }
            }
        }
        svg.path(squares, SvgBuilder.fill(colour) + " fill-opacity=\".14\"");
        svg.path(edge, SvgBuilder.stroke(colour, 8) + dashes);
    }

    private boolean isGiven(Cell cell, int piece) {
        return !(puzzle instanceof Queens) && puzzle.givens().at(cell) == piece;
    }

    private void piece(Cell cell, int piece) {
        if (isGiven(cell, piece)) {
            digit(cell, piece, SvgBuilder.fill(INK) + SvgBuilder.BOLD);
        } else {
            boolean black = puzzle instanceof Queens || ground.look() == Look.PRINTED;
            solid(cell, piece, black ? INK : "#0a58ca");
        }
    }

    private void solid(Cell cell, int piece, String colour) {
        if (puzzle instanceof Queens) {
            glyph(CROWN, cell, SvgBuilder.fill(colour));
        } else {
            digit(cell, piece, SvgBuilder.fill(colour));
        }
    }

    private void hollow(Cell cell, int piece, String colour, String dashes) {
        if (puzzle instanceof Queens) {
            glyph(CROWN, cell, SvgBuilder.stroke(colour, 3).replace("none", "#ffffff") + dashes);
        } else {
            digit(cell, piece, SvgBuilder.fill(colour));
        }
    }

    private void digit(Cell cell, int digit, String paint) {
        int x = ground.middle(cell.column());
        svg.text("" + digit, x, ground.middle(cell.row()), 54, paint + SvgBuilder.CENTRED);
    }

    private void glyph(String steps, Cell cell, String paint) {
        svg.glyph(steps, ground.middle(cell.column()), ground.middle(cell.row()), paint);
    }
}
