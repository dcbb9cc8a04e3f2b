package backtrack.notebook;

import backtrack.puzzle.Cell;
import backtrack.puzzle.Puzzle;
import backtrack.puzzle.Queens;
import backtrack.puzzle.Sudoku;
import backtrack.puzzle.Variant;
import backtrack.syntax.JavaLexer;
import backtrack.syntax.JavaToken;
import backtrack.syntax.TextLineOffsets;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A puzzle as the variable that the lessons' solvers take, and how that goes into a cell. */
public record PuzzleDeclaration(String type, String name, String value) {
    private static final String GRID = "int[][]";
    private static final String ROWS = "String[]";

    /** The value of a variable in a text, from just after its equals sign. */
    private record Initialiser(String name, int depth, int start, int end) {}

    /**
     * For a solver that knows only the usual rules.
     *
     * @throws IllegalArgumentException with a message for the user, if the puzzle has others
     */
    public static PuzzleDeclaration of(Puzzle puzzle) {
        if (puzzle instanceof Sudoku sudoku && sudoku.variant() != Variant.CLASSIC) {
            throw new IllegalArgumentException(
                    "Only a classic Sudoku can go into a code cell. This one has more rules than"
                            + " its digits show, and a solver would ignore them.");
        }
        return ofBoard(puzzle);
    }

    /** A gap between a Sudoku's grids is -1, which a search takes for a cell that is filled. */
    static PuzzleDeclaration ofBoard(Puzzle puzzle) {
        return switch (puzzle) {
            case Queens queens when queens.isClassic() ->
                    new PuzzleDeclaration("int", "n", String.valueOf(queens.size()));
            case Queens queens -> ofLetters("regions", queens.regions());
            case Sudoku sudoku ->
                    new PuzzleDeclaration(
                            GRID,
                            "grid",
                            lines(
                                    IntStream.range(0, sudoku.size())
                                            .mapToObj(row -> digits(sudoku, row))
                                            .toList()));
        };
    }

    static PuzzleDeclaration ofLetters(String name, List<String> rows) {
        List<String> quoted =
                rows.stream()
                        .map(row -> '"' + row.replace("\\", "\\\\").replace("\"", "\\\"") + '"')
                        .toList();
        return new PuzzleDeclaration(ROWS, name, lines(quoted));
    }

    private static String digits(Sudoku sudoku, int row) {
        return IntStream.range(0, sudoku.size())
                .mapToObj(column -> new Cell(row, column))
                .map(cell -> String.valueOf(sudoku.has(cell) ? sudoku.givens().at(cell) : -1))
                .collect(Collectors.joining(", ", "{", "}"));
    }

    private static String lines(List<String> rows) {
        return rows.stream().collect(Collectors.joining(",\n    ", "{\n    ", "\n}"));
    }

    /** The whole declaration, with its line break. */
    public String text() {
        return type + " " + name + " = " + value + ";\n";
    }

    /** Whether a source has a Sudoku's grid or a Queens puzzle's regions written out in it. */
    public static boolean isWrittenIn(String source) {
        return (source.contains("grid") || source.contains("regions"))
                && List.of(new PuzzleDeclaration(GRID, "grid", ""), ofLetters("regions", List.of()))
                        .stream()
                        .anyMatch(
                                kind ->
                                        kind.place(source)
                                                .filter(it -> it.name().equals(kind.name))
                                                .filter(it -> isLiteral(source, it))
                                                .isPresent());
    }

    /** Whether a source declares a variable that this puzzle could go into. */
    public boolean hasPlaceIn(String source) {
        return place(source).isPresent();
    }

    /** The source with this as its variable's value, or else with a declaration above it. */
    public String putInto(String source) {
        Optional<Initialiser> found = place(source);
        if (found.isEmpty()) {
            return source.isBlank() ? text().strip() : text() + "\n" + source;
        }
        Initialiser old = found.get();
        String indented = value.replace("\n", "\n" + TextLineOffsets.indent(source, old.start()));
        return source.substring(0, old.start()) + " " + indented + source.substring(old.end());
    }

    /**
     * The variable of the usual name, or else an array of the same type that is written out and is
     * square. Inside a method, only one that is written out will do: any other is a working copy.
     */
    private Optional<Initialiser> place(String source) {
        return initialisers(source).stream()
                .filter(it -> it.depth() == 0 || isLiteral(source, it))
                .filter(it -> it.name().equals(name) || isSquare(source, it))
                .min(
                        Comparator.<Initialiser, Boolean>comparing(it -> !it.name().equals(name))
                                .thenComparing(it -> !isLiteral(source, it))
                                .thenComparingInt(Initialiser::depth));
    }

    private static boolean isLiteral(String source, Initialiser value) {
        return source.charAt(value.end() - 1) == '}';
    }

    private static boolean isSquare(String source, Initialiser value) {
        List<JavaToken> tokens = JavaLexer.tokens(source.substring(value.start(), value.end()));
        long numbers = tokens.stream().filter(it -> it.kind() == JavaToken.Kind.NUMBER).count();
        long rows = tokens.stream().filter(it -> it.isSymbol("{")).count() - 1;
        List<JavaToken> texts =
                tokens.stream().filter(it -> it.kind() == JavaToken.Kind.STRING).toList();
        return texts.size() >= 4
                ? texts.stream().allMatch(it -> it.text().length() == texts.size() + 2)
                : rows >= 4 && numbers == rows * rows;
    }

    private List<Initialiser> initialisers(String source) {
        List<JavaToken> tokens =
                JavaLexer.tokens(source).stream().filter(it -> !it.isComment()).toList();
        List<String> texts = tokens.stream().map(JavaToken::text).toList();
        List<String> declared = JavaLexer.tokens(type).stream().map(JavaToken::text).toList();
        List<Initialiser> found = new ArrayList<>();
        int depth = 0;
        for (int at = 0; at < tokens.size(); at++) {
            depth += nesting(tokens.get(at));
            int equals = at + declared.size() + 1;
            if (equals + 1 < tokens.size()
                    && texts.subList(at, equals - 1).equals(declared)
                    && texts.get(equals).equals("=")) {
                int last = lastOfValue(tokens, equals + 1);
                if (last > equals) {
                    int start = tokens.get(equals).end();
                    found.add(
                            new Initialiser(
                                    texts.get(equals - 1), depth, start, tokens.get(last).end()));
                }
            }
        }
        return found;
    }

    /** A value ends at a semicolon or a comma, or with its braces, since JShell needs neither. */
    private static int lastOfValue(List<JavaToken> tokens, int first) {
        int depth = 0;
        for (int at = first; at < tokens.size(); at++) {
            JavaToken token = tokens.get(at);
            if (depth == 0 && token.isSymbol(";,)}")) {
                return at - 1;
            }
            depth += nesting(token);
            if (depth == 0 && token.isSymbol("}")) {
                return at;
            }
        }
        return depth == 0 && tokens.getLast().line() == tokens.get(first).line()
                ? tokens.size() - 1
                : -1;
    }

    private static int nesting(JavaToken token) {
        return token.isSymbol("{([") ? 1 : token.isSymbol("})]") ? -1 : 0;
    }
}
