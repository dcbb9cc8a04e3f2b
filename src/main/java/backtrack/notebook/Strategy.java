package backtrack.notebook;

import backtrack.puzzle.Puzzle;
import backtrack.puzzle.Queens;
import backtrack.puzzle.Sudoku;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The kit's own teaching solvers. They are plain scripts, recorded like anyone else's. */
public enum Strategy {
    /** Top to bottom, left to right, smallest digit first. */
    ROWS,
    /** Wherever there are fewest choices. */
    FEWEST;

    /** A script that sets up a puzzle and solves it this way. */
    public SolverRun.Order order(Puzzle puzzle) {
        String board = puzzle instanceof Sudoku ? "grid" : "queens";
        return new SolverRun.Order(
                this + ".jsh",
                String.join("\n", parts(puzzle)),
                List.of(),
                Optional.of(puzzle),
                board);
    }

    private List<String> parts(Puzzle puzzle) {
        return switch (puzzle) {
            case Sudoku sudoku ->
                    List.of(grid(sudoku), script("sudoku-rules"), script("sudoku-" + this));
            case Queens queens -> {
                String kind = queens.isClassic() ? "classic" : "queens";
                String setUp =
                        queens.isClassic() ? "int n = " + queens.size() + ";\n" : regions(queens);
                yield this == ROWS
                        ? List.of(setUp, script(kind + "-rows"))
                        : List.of(setUp, script(kind + "-units"), script("queens-fewest"));
            }
        };
    }

    /** Regions are letters and digits, so they need no escaping. */
    private static String regions(Queens queens) {
        return queens.regions().stream()
                .collect(
                        Collectors.joining(
                                "\",\n    \"", "String[] regions = {\n    \"", "\"\n};\n"));
    }

    private static String grid(Sudoku sudoku) {
        int size = sudoku.size();
        int[] cells = sudoku.givens().values();
        return IntStream.range(0, size)
                .mapToObj(
                        row ->
                                Arrays.toString(
                                        Arrays.copyOfRange(cells, row * size, (row + 1) * size)))
                .map(row -> "    " + row.replace('[', '{').replace(']', '}'))
                .collect(Collectors.joining(",\n", "int[][] grid = {\n", "\n};\n"));
    }

    private static String script(String name) {
        try (InputStream in =
                Objects.requireNonNull(Strategy.class.getResourceAsStream(name + ".jsh"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
