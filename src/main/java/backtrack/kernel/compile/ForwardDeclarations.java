package backtrack.kernel.compile;

import jdk.jshell.JShell;
import jdk.jshell.MethodSnippet;
import jdk.jshell.PersistentSnippet;
import jdk.jshell.Snippet;
import jdk.jshell.SnippetEvent;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The rest of a cell, which a method or a class may use, as it could in a source file. */
record ForwardDeclarations(JShell jshell, List<CellSnippet> rest) {
    static boolean canWait(Snippet snippet) {
        return snippet.kind() == Snippet.Kind.METHOD || snippet.kind() == Snippet.Kind.TYPE_DECL;
    }

    /**
     * JShell waits for a name that it has not met, but rejects a call of an overload that it has
     * not. So a rejected declaration is tried again after stand-ins for the methods to come.
     */
    List<SnippetEvent> evaluate(CellSnippet piece) {
        List<SnippetEvent> events = jshell.eval(piece.text());
        if (events.stream()
                .noneMatch(it -> it.status() == Snippet.Status.REJECTED && canWait(it.snippet()))) {
            return events;
        }
        List<String> standIns = new ArrayList<>();
        for (CellSnippet later : rest) {
            if (parse(later)
                    .anyMatch(
                            it ->
                                    it instanceof MethodSnippet method
                                            && piece.code().contains(method.name()))) {
                standIns.add(
                        later.header()
                                + "{ throw new IllegalStateException(\"a method was called above"
                                + " the line that declares it\"); }");
            }
        }
        standIns.forEach(jshell::eval);
        return standIns.isEmpty() ? events : jshell.eval(piece.text());
    }

    /** The names that it declares. */
    List<String> names() {
        return rest.stream()
                .flatMap(this::parse)
                .filter(PersistentSnippet.class::isInstance)
                .map(snippet -> ((PersistentSnippet) snippet).name())
                .toList();
    }

    private Stream<Snippet> parse(CellSnippet piece) {
        return piece.complete()
                ? jshell.sourceCodeAnalysis().sourceToSnippets(piece.text()).stream()
                : Stream.empty();
    }
}
