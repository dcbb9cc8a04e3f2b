package backtrack.notebook;

import backtrack.kernel.protocol.CellOutcome;
import backtrack.syntax.JavaLexer;

import java.util.List;
import java.util.regex.Pattern;

/** Traces a name that a cell cannot find to a cell above, which declares it but did not finish. */
final class MissingNameCause {
    private static final Pattern SYMBOL = Pattern.compile("(?U)symbol:\\s+\\w+ (\\w+)");

    private MissingNameCause() {}

    static List<String> notes(CellList cellList, NotebookCell cell, CellOutcome outcome) {
        List<Pattern> missing =
                outcome.problems().stream()
                        .flatMap(problem -> SYMBOL.matcher(problem.message()).results())
                        .map(name -> Pattern.compile("(?U)[\\w>\\]]\\s+" + name.group(1) + "\\b"))
                        .toList();
        if (missing.isEmpty()) {
            return List.of();
        }
        return cellList.brokenAbove(cell).stream()
                .filter(above -> declaresAny(JavaLexer.code(above.source()), missing))
                .map(cellList::number)
                .map("Cell %s did not finish, so nothing that it declares exists here."::formatted)
                .toList();
    }

    private static boolean declaresAny(String code, List<Pattern> declarations) {
        return declarations.stream().anyMatch(it -> it.matcher(code).find());
    }
}
