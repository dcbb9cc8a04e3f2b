package backtrack.notebook;

import backtrack.kernel.protocol.CellOutcome;
import backtrack.syntax.JavaLexer;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Traces a name that a cell cannot find to the cell that declares it: one above that did not
 * finish, or one below.
 */
final class MissingNameCause {
    private static final Pattern SYMBOL = Pattern.compile("(?U)symbol:\\s+\\w+ (\\w+)");

    private MissingNameCause() {}

    static List<String> notes(CellList cellList, NotebookCell cell, CellOutcome outcome) {
        List<Pattern> missing =
                outcome.problems().stream()
                        .flatMap(problem -> SYMBOL.matcher(problem.message()).results())
                        .map(name -> Pattern.compile("(?U)[\\w>\\]]\\h+" + name.group(1) + "\\b"))
                        .toList();
        if (missing.isEmpty()) {
            return List.of();
        }
        Stream<String> broken =
                cellList.brokenAbove(cell).stream()
                        .filter(
                                above ->
                                        declaresAny(
                                                JavaLexer.code(
                                                        above.usesModel()
                                                                ? above.task().orElseThrow().model()
                                                                : above.source()),
                                                missing))
                        .map(cellList::number)
                        .map(
                                "Cell %s did not finish, so nothing that it declares exists here."
                                        ::formatted);
        Stream<String> later =
                cellList.cells().stream()
                        .skip(cellList.number(cell))
                        .filter(
                                below ->
                                        declaresAny(
                                                outsideBraces(JavaLexer.code(below.source())),
                                                missing))
                        .limit(1)
                        .map(cellList::number)
                        .map(
                                number ->
                                        "Cell "
                                                + number
                                                + " declares that name, but a cell can use only"
                                                + " what is in it or above it. Move the declaration"
                                                + " up, or put both in one cell.");
        return Stream.concat(broken, later).toList();
    }

    /** Another method's parameter or local of the same name would be of no use. */
    private static String outsideBraces(String code) {
        String less = code.replaceAll("\\{[^{}]*}|\\([^()]*\\)", ";");
        return less.equals(code) ? code : outsideBraces(less);
    }

    private static boolean declaresAny(String code, List<Pattern> declarations) {
        return declarations.stream().anyMatch(it -> it.matcher(code).find());
    }
}
