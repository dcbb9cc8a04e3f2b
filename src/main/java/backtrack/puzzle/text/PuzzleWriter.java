package backtrack.puzzle.text;

import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.puzzle.Puzzle;
import backtrack.puzzle.Queens;
import backtrack.puzzle.Sudoku;
import backtrack.puzzle.Variant;

import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Writes puzzles and boards as text that {@code PuzzleReader} reads back. */
public final class PuzzleWriter {
    /** The letters that name regions and boxes, enough for the largest board. */
    static final String LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdef";

    private PuzzleWriter() {}

    public static String write(Puzzle puzzle) {
        return switch (puzzle) {
            case Queens queens when queens.isClassic() -> "classic queens " + queens.size() + "\n";
            case Queens queens -> {
                String rows = String.join("\n", queens.regions()) + "\n";
                boolean plain = queens.size() >= 4 && LETTERS.startsWith(queens.letters());
                yield plain ? rows : named(rows, Variant.REGIONS);
            }
            case Sudoku sudoku -> {
                String cells = sudoku.size() > 9 ? picture(sudoku) : line(sudoku, sudoku.givens());
                yield switch (sudoku.variant()) {
                    case CLASSIC -> cells + "\n";
                    case JIGSAW ->
                            named(cells + "\n", Variant.JIGSAW)
                                    + String.join("\n", sudoku.layout().boxLetters())
                                    + "\n";
                    default -> named(cells + "\n", sudoku.variant());
                };
            }
        };
    }

    /** At the end of a puzzle's first line, the name holds for that puzzle alone. */
    private static String named(String text, Variant variant) {
        return text.replaceFirst("\n", "  # variant: " + variant + "\n");
    }

    private static String picture(Sudoku sudoku) {
        StringJoiner rows = new StringJoiner("\n");
        for (int row = 0; row < sudoku.size(); row++) {
            StringJoiner cells = new StringJoiner(sudoku.symbols() > 9 ? " " : "");
            for (int column = 0; column < sudoku.size(); column++) {
                Cell cell = new Cell(row, column);
                int digit = sudoku.givens().at(cell);
                String mark = digit > 0 ? String.valueOf(digit) : sudoku.has(cell) ? "." : " ";
                cells.add(sudoku.symbols() > 9 && digit < 10 ? " " + mark : mark);
            }
            rows.add(cells.toString().stripTrailing());
        }
        return rows.toString();
    }

    public static String line(Puzzle puzzle, Board board) {
        if (!(puzzle instanceof Sudoku sudoku)) {
            return board.filled().stream()
                    .map(queen -> String.valueOf(queen.column()))
                    .collect(Collectors.joining(","));
        }
        StringBuilder text = new StringBuilder(sudoku.pieces());
        for (Cell cell : sudoku.layout().cells()) {
            int digit = board.at(cell);
            if (sudoku.symbols() > 9) {
                text.append(text.isEmpty() ? "" : ",").append(digit);
            } else {
                text.append(digit == Board.EMPTY ? '.' : (char) ('0' + digit));
            }
        }
        return text.toString();
    }
}
