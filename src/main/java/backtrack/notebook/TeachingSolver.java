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
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The kit's own teaching solvers. They are plain scripts, recorded like anyone else's. */
public enum TeachingSolver {
    /** Top to bottom, left to right, smallest digit first. */
    ROWS,
    /** Wherever there are fewest choices. */
    FEWEST;

    /** In each script, the search's first {@code return true} is where it has a solution. */
    private static final Pattern BASE_CASE =
            Pattern.compile("(?s)(boolean (?:solve|fill)\\(.*?return )true;");

    /** A script that sets up a puzzle and solves it this way. */
    public SolverRun.Order order(Puzzle puzzle) {
        return order(puzzle, puzzle.givens());
    }

    /** The same, but it goes on until it has found this many solutions, or has tried all. */
    public SolverRun.Order order(Puzzle puzzle, int solutions) {
        SolverRun.Order first = order(puzzle);
        if (solutions == 1) {
            return first;
        }
        String counting = BASE_CASE.matcher(first.text()).replaceFirst("$1++found == wanted;");
        return order(
                puzzle,
                first.hints().board(),
                "int wanted = " + solutions + ";\nint found = 0;\n",
                counting);
    }

    /** The same from a player's position, whose pieces the search keeps. */
    public SolverRun.Order order(Puzzle puzzle, Board position) {
        return switch (puzzle) {
            case Sudoku sudoku -> {
                Sudoku start = new Sudoku(sudoku.layout(), position);
                yield order(
                        start,
                        "grid",
                        PuzzleDeclaration.ofBoard(start).text(),
                        rules(start.layout()),
                        script("sudoku-" + this));
            }
            case Queens queens ->
                    order(
                            queens,
                            "queens",
                            PuzzleDeclaration.ofBoard(queens).text(),
                            search(queens, position.filled()));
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

    private static String rules(Layout layout) {
        if (layout.variant() == Variant.CLASSIC) {
            return script("sudoku-boxes");
        } else if (layout.variant() == Variant.JIGSAW) {
            return PuzzleDeclaration.ofLetters("boxes", layout.boxLetters()).text()
                    + "\n"
                    + script("sudoku-jigsaw");
        }
        String corners =
                layout.corners().stream()
                        .map(cell -> "{" + cell.row() + ", " + cell.column() + "}")
                        .collect(Collectors.joining(", "));
        return "int[][] corners = {%s};\nboolean diagonals = %s;\nint digits = %s;\n%s"
                .formatted(
                        corners, layout.hasDiagonals(), layout.symbols(), script("sudoku-grids"));
    }

    private static String script(String name) {
        return Resources.text(TeachingSolver.class, name + ".jsh");
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
