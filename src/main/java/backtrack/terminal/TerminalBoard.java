package backtrack.terminal;

import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.puzzle.PlacementConflict;
import backtrack.puzzle.Queens;
import backtrack.puzzle.Sudoku;
import backtrack.puzzle.Variant;
import backtrack.search.AnimationFrame;
import backtrack.search.SearchMove;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * A board as lines of text. Every mark differs in shape as well as colour: {@code [Q]} has just
 * been placed, {@code !Q!} is rejected, {@code (Q)} is in its way, {@code <Q>} is being taken back,
 * and {@code x} was tried before.
 */
final class TerminalBoard {
    private static final int[] TINTS = {
        153, 223, 158, 218, 230, 253, 183, 216, 195, 187, 146, 150, 211, 116, 185, 224, 114, 176
    };

    private final AnimationFrame.Scene scene;
    private final TerminalStreams streams;
    private final int size;
    private final int width;
    private @Nullable Cell asked;

    TerminalBoard(AnimationFrame.Scene scene, TerminalStreams streams) {
        this.scene = scene;
        this.streams = streams;
        size = scene.puzzle().size();
        width = scene.puzzle() instanceof Sudoku sudoku && sudoku.symbols() > 9 ? 2 : 1;
    }

    /** Puts brackets round a cell that a question is about. */
    TerminalBoard pointingAt(@Nullable Cell cell) {
        asked = cell;
        return this;
    }

    List<String> lines() {
        List<String> lines = new ArrayList<>();
        StringBuilder numbers = new StringBuilder("    ");
        for (int column = 0; column < size; column++) {
            numbers.append(startsBox(column, false) ? " " : "")
                    .append(String.format(Locale.ROOT, "%" + (width + 1) + "d ", column));
        }
        lines.add(streams.styled("2", numbers.toString()));
        for (int row = 0; row < size; row++) {
            if (startsBox(row, true)) {
                lines.add("    " + rule());
            }
            Cell focus = scene.focus();
            boolean lit = focus != null && focus.row() == row;
            StringBuilder line =
                    new StringBuilder(
                            streams.styled(
                                    lit ? "1;34" : "2",
                                    String.format(Locale.ROOT, "%s%2d ", lit ? ">" : " ", row)));
            for (int column = 0; column < size; column++) {
                line.append(startsBox(column, false) ? "│" : "")
                        .append(cell(new Cell(row, column)));
            }
            lines.add(line.toString());
        }
        return lines;
    }

    private boolean startsBox(int at, boolean down) {
        return at > 0
                && scene.puzzle() instanceof Sudoku sudoku
                && sudoku.variant() != Variant.JIGSAW
                && at % (down ? sudoku.boxHeight() : sudoku.boxWidth()) == 0;
    }

    private String rule() {
        StringBuilder rule = new StringBuilder();
        for (int column = 0; column < size; column++) {
            rule.append(startsBox(column, false) ? "┼" : "").append("─".repeat(width + 2));
        }
        return rule.toString();
    }

    private String cell(Cell cell) {
        SearchMove move = scene.move();
        int value = scene.board().at(cell);
        if (!scene.puzzle().has(cell)) {
            return " ".repeat(width + 2);
        } else if (move != null && move.cell().equals(cell)) {
            return switch (move.kind()) {
                case PLACE -> draw(cell, "[", piece(move.piece()), "]", "1;38;5;28");
                case REJECT, MISPLACE -> draw(cell, "!", piece(move.piece()), "!", "1;38;5;160");
                case UNDO -> draw(cell, "<", piece(move.piece()), ">", "1;38;5;130");
            };
        } else if (scene.conflicts().stream().anyMatch(conflict -> conflict.with().equals(cell))) {
            return draw(cell, "(", piece(value), ")", "1;38;5;160");
        } else if (value != Board.EMPTY) {
            boolean guess =
                    scene.puzzle() instanceof Sudoku && scene.puzzle().givens().at(cell) != value;
            return draw(
                    cell,
                    " ",
                    piece(value),
                    guess && !streams.hasColour() ? "'" : " ",
                    guess ? "38;5;33" : "1");
        } else if (scene.tried().stream().anyMatch(tried -> tried.cell().equals(cell))) {
            return draw(cell, " ", "x", " ", "38;5;240");
        }
        return draw(cell, " ", String.valueOf(blank(cell)), " ", "38;5;244");
    }

    /** An empty cell shows what the lines of the board cannot: its region, or its diagonal. */
    private char blank(Cell cell) {
        return switch (scene.puzzle()) {
            case Queens queens ->
                    queens.isClassic() ? '.' : Character.toLowerCase(queens.region(cell));
            case Sudoku sudoku when sudoku.variant() == Variant.JIGSAW ->
                    (char) ('a' + sudoku.box(cell));
            case Sudoku sudoku ->
                    sudoku.layout().unitsOf(cell).stream()
                                    .anyMatch(
                                            unit -> unit.rule() == PlacementConflict.Rule.DIAGONAL)
                            ? '*'
                            : '.';
        };
    }

    private String piece(int value) {
        return scene.puzzle() instanceof Queens ? "Q" : String.valueOf(value);
    }

    private String draw(Cell cell, String before, String mark, String after, String style) {
        if (cell.equals(asked) && before.isBlank()) {
            return draw(cell, "[", mark, "]", "1;38;5;33");
        }
        String ground = "";
        if (scene.puzzle() instanceof Queens queens) {
            int tint =
                    queens.isClassic()
                            ? 255 - (cell.row() + cell.column()) % 2 * 3
                            : TINTS[queens.letters().indexOf(queens.region(cell)) % TINTS.length];
            ground = "38;5;16;48;5;" + tint + ";";
        } else if (scene.puzzle() instanceof Sudoku sudoku && sudoku.variant() == Variant.JIGSAW) {
            ground = "38;5;16;48;5;" + TINTS[sudoku.box(cell) % TINTS.length] + ";";
        }
        return streams.styled(ground + style, before + pad(mark) + after);
    }

    private String pad(String text) {
        return " ".repeat(Math.max(0, width - text.length())) + text;
    }
}
