package backtrack.kernel.compile;

import backtrack.kernel.diagnostics.CompileErrorAdvice;
import backtrack.kernel.diagnostics.UnmatchedBrackets;
import backtrack.kernel.protocol.CellProblem;
import backtrack.kernel.protocol.ClassPaths;
import backtrack.trace.SourceMap;
import backtrack.trace.Symbol;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** Compiles a whole Java file in memory. As with {@code java Solver.java}, its name is free. */
public final class SourceFileCompiler {
    private static final int MOST_ERRORS = 5;

    private SourceFileCompiler() {}

    public static CompiledCell compile(Symbol.Source source) {
        InMemoryJavac.Result result;
        try (InMemoryJavac javac = new InMemoryJavac(ClassPaths.cellClassPath())) {
            result = javac.compileProgram(source.text());
        }
        if (!result.succeeded()) {
            return CompiledCell.failed(errors(source.text(), result.errors()), List.of());
        }
        Map<String, byte[]> classes = result.classes();
        Map<String, SourceMap> lines = new LinkedHashMap<>();
        for (String name : classes.keySet()) {
            lines.put(name, line -> line > 0 ? new SourceMap.Line(source, line) : null);
        }
        return new CompiledCell(
                classes,
                lines,
                List.of(new CompiledCell.Start(List.copyOf(classes.keySet()))),
                false,
                List.of(),
                List.of());
    }

    /** A bracket with no partner, or else the first error of each line. */
    public static List<CellProblem> errors(
            String text, List<Diagnostic<? extends JavaFileObject>> errors) {
        Optional<CellProblem> bracket = UnmatchedBrackets.check(text);
        if (bracket.isPresent()) {
            return List.of(bracket.get());
        }
        Set<Long> lines = new HashSet<>();
        return errors.stream()
                .filter(error -> lines.add(error.getLineNumber()))
                .limit(MOST_ERRORS)
                .map(error -> problem(text, error))
                .toList();
    }

    private static CellProblem problem(String text, Diagnostic<? extends JavaFileObject> error) {
        int start = Math.clamp(error.getStartPosition(), 0, text.length());
        int end = Math.clamp(error.getEndPosition(), start, text.length());
        String message = error.getMessage(Locale.ROOT);
        return CellProblem.in(
                text,
                start,
                end,
                message,
                CompileErrorAdvice.ofError(error.getCode(), message, text, start, end, List.of()));
    }
}
