package backtrack.kernel.compile;

import backtrack.kernel.diagnostics.CompileErrorAdvice;
import backtrack.kernel.diagnostics.LearnerStackTraces;
import backtrack.kernel.protocol.CellProblem;

import jdk.jshell.DeclarationSnippet;
import jdk.jshell.Diag;
import jdk.jshell.JShell;
import jdk.jshell.PersistentSnippet;
import jdk.jshell.Snippet;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Collects a cell's compile errors, those that JShell reports and those that it lets pass. */
final class CompileErrors {
    private static final int MOST = 5;
    private static final Pattern UNRESOLVED = Pattern.compile("(?U)(?:(\\w+) )?([\\w$]+).*");

    private static final Pattern MISSING = Pattern.compile("(?U)symbol:\\s+\\w+ (\\w+)");

    private final JShell jshell;
    private final String cell;
    private final Set<CellProblem> found = new LinkedHashSet<>();

    CompileErrors(JShell jshell, String cell) {
        this.jshell = jshell;
        this.cell = cell;
    }

    /** The first error of each line: those after it mostly follow from it. */
    List<CellProblem> found() {
        Set<Integer> lines = new LinkedHashSet<>();
        return found.stream().filter(problem -> lines.add(problem.line())).limit(MOST).toList();
    }

    /** Looks for errors after one more piece was compiled. */
    boolean findRejected(
            Map<Snippet, CellSnippet> written, CellSnippet latest, ForwardDeclarations later) {
        if (!latest.complete()) {
            int end = latest.start() + latest.code().stripTrailing().length();
            found.add(
                    CellProblem.in(
                            cell,
                            end - 1,
                            end,
                            "reached the end of the code while parsing",
                            "The code ends in the middle of a statement. Finish it, or delete"
                                    + " it."));
        } else {
            written.forEach(
                    (snippet, piece) -> {
                        if (jshell.status(snippet) == Snippet.Status.REJECTED) {
                            boolean waits = ForwardDeclarations.canWait(snippet);
                            diagnose(snippet, piece, waits ? later.names() : List.of());
                            if (found.isEmpty()) {
                                diagnose(snippet, piece, List.of());
                            }
                            if (found.isEmpty()) {
                                add(piece.start(), piece.start(), "", "this does not compile");
                            }
                        }
                    });
        }
        return !found.isEmpty();
    }

    /** JShell lets a declaration wait for a name, which must have come by the end of the cell. */
    boolean findUnresolved(Map<Snippet, CellSnippet> written) {
        for (List<String> except : List.of(knownNames(), List.<String>of())) {
            written.forEach(
                    (snippet, piece) -> {
                        if (snippet instanceof DeclarationSnippet declaration
                                && isWaiting(snippet)) {
                            diagnose(snippet, piece, List.of());
                            jshell.unresolvedDependencies(declaration)
                                    .forEach(it -> unresolved(it, piece, except));
                        }
                    });
            // A name that is declared is only unresolved because of another that is not.
            if (!found.isEmpty()) {
                return true;
            }
        }
        return false;
    }

    private boolean isWaiting(Snippet snippet) {
        Snippet.Status status = jshell.status(snippet);
        return status == Snippet.Status.RECOVERABLE_DEFINED
                || status == Snippet.Status.RECOVERABLE_NOT_DEFINED;
    }

    /** Names that are still to be declared are no error, though javac has not met them yet. */
    private void diagnose(Snippet snippet, CellSnippet piece, List<String> toCome) {
        for (Diag error : jshell.diagnostics(snippet).filter(Diag::isError).toList()) {
            String message = error.getMessage(Locale.ROOT);
            if (MISSING.matcher(message).results().noneMatch(it -> toCome.contains(it.group(1)))) {
                int start = piece.offset(Math.max(0, error.getStartPosition()));
                int end = piece.offset(Math.max(0, error.getEndPosition()));
                add(start, end, error.getCode(), message);
            }
        }
    }

    private void unresolved(String symbol, CellSnippet piece, List<String> except) {
        Matcher parts = UNRESOLVED.matcher(symbol);
        String name = parts.matches() ? parts.group(2) : symbol;
        if (except.contains(name)) {
            return;
        }
        String call = symbol.startsWith("method ") ? "(?=\\s*\\()" : "";
        Matcher use =
                Pattern.compile("(?U)(?<![\\w.])" + Pattern.quote(name) + "\\b" + call)
                        .matcher(piece.code());
        int indent = piece.text().length() - piece.text().stripLeading().length();
        int start = use.find() ? use.start() : indent;
        add(
                piece.offset(start),
                piece.offset(start + name.length()),
                "compiler.err.cant.resolve",
                "cannot find symbol\n  symbol:   " + symbol);
    }

    private void add(int start, int end, String code, String javac) {
        String message =
                LearnerStackTraces.plain(javac)
                        .replaceAll("\\n\\s*location: class\\s*$", "")
                        .strip();
        String explanation =
                CompileErrorAdvice.ofError(code, javac, cell, start, end, knownNames());
        found.add(CellProblem.in(cell, start, end, message, explanation));
    }

    private List<String> knownNames() {
        return jshell.snippets()
                .filter(it -> it.kind() != Snippet.Kind.IMPORT && jshell.status(it).isActive())
                .filter(PersistentSnippet.class::isInstance)
                .map(snippet -> ((PersistentSnippet) snippet).name())
                .filter(name -> !name.startsWith("$"))
                .toList();
    }
}
