package backtrack.kernel;

import jdk.jshell.SourceCodeAnalysis;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Completions and signatures from a JShell that has compiled the cells above, and run none. */
final class Advisor {
    /** Past this many pieces of half-written cells, their names are cleared out. */
    private static final int MOST_PIECES = 400;

    private final List<String> above = new ArrayList<>();
    private final Set<String> declared = new HashSet<>();
    private Shell shell = new Shell();

    Advice advise(Request.Advise request) {
        catchUp(request.above());
        String before = request.text().substring(0, request.caret());
        List<Piece> pieces = Piece.split(before, shell.analysis());
        // The last piece is the one being typed, though JShell may think it whole.
        boolean finished = before.stripTrailing().endsWith(";") && pieces.getLast().complete();
        List<Piece> whole =
                finished || pieces.isEmpty() ? pieces : pieces.subList(0, pieces.size() - 1);
        whole.stream().filter(piece -> declared.add(piece.text().strip())).forEach(shell::declare);
        int start = whole.size() == pieces.size() ? before.length() : pieces.getLast().start();
        String typing = before.substring(start);
        SourceCodeAnalysis analysis = shell.analysis();
        if (request.signatures()) {
            return new Advice(
                    request.caret(),
                    analysis.documentation(typing, typing.length(), false).stream()
                            .map(it -> StackTraces.plain(it.signature()))
                            .distinct()
                            .toList());
        }
        int[] anchor = {typing.length()};
        List<String> items =
                analysis.completionSuggestions(typing, typing.length(), anchor).stream()
                        .map(SourceCodeAnalysis.Suggestion::continuation)
                        .filter(name -> !name.startsWith("$") && !name.startsWith("REPL"))
                        .distinct()
                        .toList();
        return new Advice(start + anchor[0], items);
    }

    private void catchUp(List<String> cells) {
        if (cells.size() < above.size()
                || !cells.subList(0, above.size()).equals(above)
                || declared.size() > MOST_PIECES) {
            shell.close();
            shell = new Shell();
            above.clear();
            declared.clear();
        }
        for (String cell : cells.subList(above.size(), cells.size())) {
            Piece.split(cell, shell.analysis()).forEach(shell::declare);
            above.add(cell);
            declared.clear();
        }
    }
}
