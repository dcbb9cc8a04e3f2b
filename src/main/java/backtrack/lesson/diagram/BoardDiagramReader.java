package backtrack.lesson.diagram;

import backtrack.lesson.diagram.DiagramContent.Grid;
import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.puzzle.Puzzle;
import backtrack.puzzle.Queens;
import backtrack.puzzle.Sudoku;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Reads a board: its rows or its size, and lines such as {@code queens: 0,1 1,3} for the marks. */
final class BoardDiagramReader {
    private static final Set<String> GROUNDS = Set.of("chess", "sudoku", "plain");
    private static final int LARGEST = 25;

    private final Puzzle puzzle;
    private final boolean plain;
    private final Set<Cell> crosses = new HashSet<>();
    private final Set<Cell> lit = new HashSet<>();
    private final Set<Cell> wrong = new HashSet<>();
    private final Map<Cell, String> labels = new HashMap<>();
    private Board pieces;

    private BoardDiagramReader(Puzzle puzzle, boolean plain) {
        this.puzzle = puzzle;
        this.plain = plain;
        pieces = puzzle.givens();
    }

    static Grid read(List<DiagramLine> lines) throws DiagramException {
        List<DiagramLine> rows =
                lines.stream()
                        .filter(line -> key(line).isEmpty() && !line.text().matches("[-+|= ]+"))
                        .toList();
        List<DiagramLine> grounds =
                lines.stream().filter(line -> GROUNDS.contains(key(line))).toList();
        if (grounds.size() > 1) {
            throw grounds.get(1).bad("this board already has a size.");
        }
        BoardDiagramReader reader =
                grounds.isEmpty() ? ofRows(rows) : ofSize(grounds.getFirst(), rows);
        for (DiagramLine line : lines) {
            if (!key(line).isEmpty() && !grounds.contains(line)) {
                reader.mark(line);
            }
        }
        return new Grid(
                reader.puzzle,
                reader.plain,
                reader.pieces,
                Set.copyOf(reader.crosses),
                Set.copyOf(reader.lit),
                Set.copyOf(reader.wrong),
                Map.copyOf(reader.labels));
    }

    private static String key(DiagramLine line) {
        int colon = line.text().indexOf(':');
        return line.text().substring(0, Math.max(0, colon)).strip().toLowerCase(Locale.ROOT);
    }

    private static String value(DiagramLine line) {
        return line.text().substring(line.text().indexOf(':') + 1).strip();
    }

    private static BoardDiagramReader ofSize(DiagramLine line, List<DiagramLine> rows)
            throws DiagramException {
        int size = value(line).matches("\\d{1,2}") ? Integer.parseInt(value(line)) : 0;
        if (size < 1 || size > LARGEST) {
            throw line.bad("%s: needs a size from 1 to %d.", key(line), LARGEST);
        } else if (!key(line).equals("plain") && !rows.isEmpty()) {
            throw rows.getFirst()
                    .bad("give a board its rows or a line \"%s\", not both.", line.text());
        } else if (key(line).equals("chess")) {
            return new BoardDiagramReader(Queens.classic(size), false);
        } else if (key(line).equals("sudoku")) {
            return sudoku(line, Board.empty(size));
        } else if (!rows.isEmpty() && rows.size() != size) {
            throw line.bad("the size is %d, but there are %d rows.", size, rows.size());
        }
        BoardDiagramReader reader =
                new BoardDiagramReader(
                        Queens.of(Collections.nCopies(size, "A".repeat(size))), true);
        List<String> cells = cells(rows);
        for (int index = 0; index < cells.size(); index++) {
            if (!cells.get(index).equals(".")) {
                reader.labels.put(Cell.at(index, size), cells.get(index));
            }
        }
        return reader;
    }

    private static BoardDiagramReader ofRows(List<DiagramLine> rows) throws DiagramException {
        if (rows.isEmpty()) {
            throw new DiagramException(
                    0,
                    "a board needs its rows, or a line such as chess: 4, sudoku: 9 or plain: 5.");
        }
        int size = rows.size();
        List<String> cells = cells(rows);
        boolean regions = cells.getFirst().matches("\\p{Alpha}");
        for (int index = 0; index < cells.size(); index++) {
            String cell = cells.get(index);
            DiagramLine row = rows.get(index / size);
            if (regions && !cell.matches("\\p{Alpha}")) {
                throw row.bad("a region is a letter, and \"%s\" is not.", cell);
            } else if (!regions && (!cell.matches("\\.|\\d\\d?") || digit(cell) > size)) {
                throw row.bad(
                        "this Sudoku holds 1 to %d, or a dot for an empty cell, and not \"%s\".",
                        size, cell);
            }
        }
        if (!regions) {
            return sudoku(
                    rows.getFirst(),
                    Board.of(cells.stream().mapToInt(BoardDiagramReader::digit).toArray()));
        }
        List<String> letters = new ArrayList<>();
        for (int row = 0; row < size; row++) {
            letters.add(String.join("", cells.subList(row * size, (row + 1) * size)));
        }
        return new BoardDiagramReader(Queens.of(letters), false);
    }

    private static BoardDiagramReader sudoku(DiagramLine line, Board givens)
            throws DiagramException {
        if (!Sudoku.SIZES.contains(givens.size())) {
            throw line.bad(
                    "a Sudoku has 4, 6, 9, 16 or 25 rows. For bare squares, write plain: %d.",
                    givens.size());
        }
        return new BoardDiagramReader(new Sudoku(givens), false);
    }

    private static int digit(String cell) {
        return cell.equals(".") ? Board.EMPTY : Integer.parseInt(cell);
    }

    /** The cells in reading order: a row's words if there are enough, or else its characters. */
    private static List<String> cells(List<DiagramLine> rows) throws DiagramException {
        if (rows.size() > LARGEST) {
            throw rows.get(LARGEST).bad("a board may have %d rows.", LARGEST);
        }
        List<String> cells = new ArrayList<>();
        for (DiagramLine row : rows) {
            List<String> words = List.of(row.text().replace('|', ' ').strip().split(" +"));
            List<String> found =
                    words.size() == rows.size()
                            ? words
                            : String.join("", words)
                                    .codePoints()
                                    .mapToObj(Character::toString)
                                    .toList();
            if (found.size() != rows.size()) {
                throw row.bad(
                        "this row has %d cells, but the board has %d rows. A board is square.",
                        found.size(), rows.size());
            }
            cells.addAll(found);
        }
        return cells;
    }

    private void mark(DiagramLine line) throws DiagramException {
        BoardSquareSelection names = new BoardSquareSelection(puzzle, line, value(line));
        switch (key(line)) {
            case "queens" -> {
                if (puzzle instanceof Sudoku) {
                    throw line.bad("a Sudoku has no queens. Write guesses: 0,1=4 for a digit.");
                }
                names.cellsOrColumns().forEach(cell -> pieces = pieces.with(cell, Board.QUEEN));
            }
            case "guesses" -> guesses(line, names.texts());
            case "crosses" -> crosses.addAll(names.cells());
            case "lit" -> lit.addAll(names.cells());
            case "wrong" -> wrong.addAll(names.cells());
            case "labels" -> labels.putAll(names.texts());
            default ->
                    throw line.bad(
                            "a board has no \"%s:\". It has queens, guesses, crosses, lit, wrong"
                                    + " and labels, and for its size chess, sudoku or plain.",
                            key(line));
        }
    }

    private void guesses(DiagramLine line, Map<Cell, String> digits) throws DiagramException {
        if (!(puzzle instanceof Sudoku)) {
            throw line.bad("only a Sudoku has guesses. Write labels: for other text.");
        }
        for (Map.Entry<Cell, String> guess : digits.entrySet()) {
            int digit = guess.getValue().matches("\\d\\d?") ? digit(guess.getValue()) : 0;
            if (digit < 1 || digit > puzzle.size()) {
                throw line.bad(
                        "a guess is from 1 to %d, not \"%s\".", puzzle.size(), guess.getValue());
            } else if (puzzle.givens().at(guess.getKey()) != Board.EMPTY) {
                throw line.bad("%s holds a given, so it cannot hold a guess.", guess.getKey());
            }
            pieces = pieces.with(guess.getKey(), digit);
        }
    }
}
