package backtrack.kernel.compile;

import backtrack.kernel.diagnostics.LearnerStackTraces;
import backtrack.kernel.protocol.CompletionReply;
import backtrack.kernel.protocol.WorkerRequest;

import jdk.jshell.SnippetEvent;
import jdk.jshell.SourceCodeAnalysis;

import java.util.ArrayList;
import java.util.List;

/** Completions and signatures from a JShell that has compiled the cells above, and run none. */
public final class CodeCompleter {
    /** A finished piece of the cell that is being typed. */
    private record Draft(String text, List<SnippetEvent> events) {}

    private final List<String> above = new ArrayList<>();
    private final List<Draft> drafts = new ArrayList<>();
    private CellCompiler compiler = new CellCompiler();

    public CompletionReply advise(WorkerRequest.Advise request) {
        String before = request.text().substring(0, request.caret());
        List<CellSnippet> pieces = CellSnippet.split(before, compiler.analysis());
        // The last piece is the one being typed, though JShell may think it whole.
        boolean finished =
                pieces.isEmpty()
                        || (before.stripTrailing().endsWith(";") && pieces.getLast().complete());
        List<CellSnippet> whole = finished ? pieces : pieces.subList(0, pieces.size() - 1);
        catchUp(request.above(), whole);
        int start = whole.size() == pieces.size() ? before.length() : pieces.getLast().start();
        String typing = before.substring(start);
        SourceCodeAnalysis analysis = compiler.analysis();
        if (request.signatures()) {
            return new CompletionReply(
                    request.caret(),
                    analysis.documentation(typing, typing.length(), false).stream()
                            .map(it -> LearnerStackTraces.plain(it.signature()))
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
        return new CompletionReply(start + anchor[0], items);
    }

    /**
     * Leaves the compiler with just the cells above and these pieces, redoing as little as it can.
     */
    private void catchUp(List<String> cells, List<CellSnippet> whole) {
        int same = 0;
        while (cells.equals(above)
                && same < Math.min(drafts.size(), whole.size())
                && drafts.get(same).text().equals(whole.get(same).text())) {
            same++;
        }
        boolean sound =
                cells.size() >= above.size() && cells.subList(0, above.size()).equals(above);
        while (sound && drafts.size() > same) {
            sound = compiler.retract(drafts.removeLast().events());
        }
        if (!sound) {
            compiler.close();
            compiler = new CellCompiler();
            above.clear();
            drafts.clear();
        }
        for (String cell : cells.subList(above.size(), cells.size())) {
            CellSnippet.split(cell, compiler.analysis()).forEach(compiler::declare);
            above.add(cell);
        }
        for (CellSnippet piece : whole.subList(drafts.size(), whole.size())) {
            drafts.add(new Draft(piece.text(), compiler.declare(piece)));
        }
    }
}
