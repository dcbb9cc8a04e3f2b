package backtrack.notebook;

import backtrack.platform.Resources;
import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.puzzle.Layout;
import backtrack.puzzle.Puzzle;
import backtrack.puzzle.Queens;
import backtrack.puzzle.Sudoku;
import backtrack.puzzle.Variant;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** The kit's own teaching solvers. They are plain scripts, recorded like anyone else's. */
public enum TeachingSolver {
    /** Top to bottom, left to right, smallest digit first. */
    ROWS,
    /** Wherever there are fewest choices. */
    FEWEST;

    /** A script that sets up a puzzle and solves it this way. */
    public SolverRun.Order order(Puzzle puzzle) {
        return order(puzzle, puzzle.givens());
    }

    /** The same from a player's position, whose pieces the search keeps. */
    public SolverRun.Order order(Puzzle puzzle, Board position) {
        return switch (puzzle) {
            case Sudoku sudoku -> {
                Sudoku start = new Sudoku(sudoku.layout(), position);
                yield order(
                        start,
                        "grid",
                        grid(start),
                        rules(start.layout()),
                        script("sudoku-" + this));
            }
            case Queens queens ->
                    order(queens, "queens", setUp(queens), search(queens, position.filled()));
        };
    }

    private SolverRun.Order order(Puzzle puzzle, String board, String... parts) {
        return new SolverRun.Order(
                this + ".jsh", String.join("\n", parts), List.of(), Optional.of(puzzle), board);
    }

    private String search(Queens queens, List<Cell> placed) {
        String kind = queens.isClassic() ? "classic" : "queens";
        if (this == ROWS && placed.isEmpty()) {
            return script(kind + "-rows");
        }
        String start =
                placed.stream()
                        .map(cell -> "\n    new Cell(" + cell.row() + ", " + cell.column() + ")")
                        .collect(Collectors.joining(",", "List.of(", ")"));
        return String.join(
                "\n",
                script(kind + "-units"),
                "List<Cell> queens = new ArrayList<>(" + (placed.isEmpty() ? "" : start) + ");\n",
                script("queens-safe"),
                script(this == ROWS ? "queens-resume" : "queens-fewest"));
    }

    private static String setUp(Queens queens) {
        return queens.isClassic()
                ? "int n = " + queens.size() + ";\n"
                : letters("regions", queens.regions());
    }

    private static String letters(String name, List<String> rows) {
        return rows.stream()
                .map(row -> "    \"" + row.replace("\\", "\\\\").replace("\"", "\\\"") + "\"")
                .collect(Collectors.joining(",\n", "String[] " + name + " = {\n", "\n};\n"));
    }

    private static String rules(Layout layout) {
        if (layout.variant() == Variant.CLASSIC) {
            return script("sudoku-boxes");
        } else if (layout.variant() == Variant.JIGSAW) {
            return letters("boxes", layout.boxLetters()) + "\n" + script("sudoku-jigsaw");
        }
        String corners =
                layout.corners().stream()
                        .map(cell -> "{" + cell.row() + ", " + cell.column() + "}")
                        .collect(Collectors.joining(", "));
        return "int[][] corners = {%s};\nboolean diagonals = %s;\nint digits = %s;\n%s"
                .formatted(
                        corners, layout.hasDiagonals(), layout.symbols(), script("sudoku-grids"));
    }

    /** A gap between grids is -1, so the search takes it for a cell that needs no digit. */
    private static String grid(Sudoku sudoku) {
        int size = sudoku.size();
        StringJoiner rows = new StringJoiner(",\n", "int[][] grid = {\n", "\n};\n");
        for (int row = 0; row < size; row++) {
            StringJoiner digits = new StringJoiner(", ", "    {", "}");
            for (int column = 0; column < size; column++) {
                Cell cell = new Cell(row, column);
                digits.add(String.valueOf(sudoku.has(cell) ? sudoku.givens().at(cell) : -1));
            }
            rows.add(digits.toString());
        }
        return rows.toString();
    }

    private static String script(String name) {
        return Resources.text(TeachingSolver.class, name + ".jsh");
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
