package backtrack.lesson.diagram;

import backtrack.puzzle.Cell;
import backtrack.puzzle.Puzzle;
import backtrack.puzzle.Queens;
import backtrack.puzzle.Sudoku;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The cells that a line of a board names, as in {@code 2,3 row 0 column 1 region C box 4}. */
record BoardSquareSelection(Puzzle puzzle, DiagramLine line, String text) {
    private static final Pattern NAME =
            Pattern.compile(
                    "(?:\\(?(?<row>\\d{1,4}), ?(?<column>\\d{1,4})\\)?"
                            + "|(?<unit>row|column|region|box) +(?<which>\\w+))"
                            + "(?:=(?:\"(?<quoted>[^\"]*)\"|(?<word>\\S+)))?(?:[,;]? +|$)");

    List<Cell> cells() throws DiagramException {
        List<Cell> cells = new ArrayList<>();
        for (MatchResult name : names()) {
            if (name.group().contains("=")) {
                throw line.bad("only labels and guesses take an = sign.");
            }
            cells.addAll(named(name));
        }
        return cells;
    }

    /** Bare numbers, or a list as Java prints it, are a column for each row from the top. */
    List<Cell> cellsOrColumns() throws DiagramException {
        if (!text.matches("\\d{1,4}( +\\d{1,4})*|\\[\\d{1,4}(, *\\d{1,4})*]")) {
            return text.equals("[]") ? List.of() : cells();
        }
        List<Cell> cells = new ArrayList<>();
        for (String column : text.replaceAll("\\D+", " ").strip().split(" ", -1)) {
            cells.add(cell(cells.size(), Integer.parseInt(column)));
        }
        return cells;
    }

    /** The text after each cell's = sign. The word {@code index} numbers every cell. */
    Map<Cell, String> texts() throws DiagramException {
        Map<Cell, String> texts = new LinkedHashMap<>();
        if (text.equals("index")) {
            where(_ -> true).forEach(cell -> texts.put(cell, String.valueOf(texts.size())));
            return texts;
        }
        for (MatchResult name : names()) {
            String words = name.group(name.group("word") == null ? "quoted" : "word");
            if (words == null) {
                throw line.bad("write %s=text, to say what goes there.", name.group().strip());
            }
            named(name).forEach(cell -> texts.put(cell, words));
        }
        return texts;
    }

    private List<MatchResult> names() throws DiagramException {
        List<MatchResult> names = new ArrayList<>();
        Matcher name = NAME.matcher(text);
        for (int at = 0; at < text.length(); at = name.end()) {
            if (!name.region(at, text.length()).lookingAt()) {
                throw line.bad(
                        "\"%s\" names no cells. Write 2,3 for row 2, column 3, or else row 2,"
                                + " column 3, region C or box 0 for all of one.",
                        text.substring(at));
            }
            names.add(name.toMatchResult());
        }
        return names;
    }

    private List<Cell> named(MatchResult name) throws DiagramException {
        String unit = name.group("unit");
        if (unit == null) {
            return List.of(
                    cell(
                            Integer.parseInt(name.group("row")),
                            Integer.parseInt(name.group("column"))));
        }
        List<Cell> cells = where(cell -> unitOf(cell, unit).equals(name.group("which")));
        if (cells.isEmpty()) {
            throw line.bad("this board has no %s %s.", unit, name.group("which"));
        }
        return cells;
    }

    private String unitOf(Cell cell, String unit) {
        return switch (unit) {
            case "row" -> String.valueOf(cell.row());
            case "column" -> String.valueOf(cell.column());
            case "box" -> puzzle instanceof Sudoku sudoku ? String.valueOf(sudoku.box(cell)) : "";
            default ->
                    puzzle instanceof Queens queens && !queens.isClassic()
                            ? String.valueOf(queens.region(cell))
                            : "";
        };
    }

    private List<Cell> where(Predicate<Cell> test) {
        int size = puzzle.size();
        return IntStream.range(0, size * size)
                .mapToObj(at -> Cell.at(at, size))
                .filter(test)
                .toList();
    }

    private Cell cell(int row, int column) throws DiagramException {
        Cell cell = new Cell(row, column);
        if (Math.max(row, column) >= puzzle.size()) {
            throw line.bad(
                    "%s is off the board. Rows and columns run from 0 to %d.",
                    cell, puzzle.size() - 1);
        }
        return cell;
    }
}
