package backtrack.kernel.compile;

import backtrack.kernel.diagnostics.CompileErrorAdvice;
import backtrack.kernel.diagnostics.UnmatchedBrackets;
import backtrack.kernel.protocol.AnswerWithTests;
import backtrack.kernel.protocol.CellProblem;
import backtrack.kernel.protocol.ClassPaths;
import backtrack.kernel.protocol.ProgramFile;
import backtrack.trace.SourceMap;
import backtrack.trace.Symbol;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/**
 * Compiles a program in memory: its first file, and those of the others that it needs. As with
 * {@code java Solver.java}, the first file's name is free.
 */
public final class SourceFileCompiler {
    private static final int MOST_ERRORS = 5;
    private static final Pattern MISSING_TYPE =
            Pattern.compile("There is no type called `(\\S+)` here\\. Check the");

    /** The jars' packages, or a Unicode escape, which could spell one. */
    private static final Pattern IN_A_JAR = Pattern.compile("backtrack\\s*\\.|javafx|\\\\u");

    private SourceFileCompiler() {}

    public static CompiledCell compile(Symbol.Source first, List<ProgramFile> others) {
        Map<String, Symbol.Source> sources = new LinkedHashMap<>();
        Map<String, AnswerWithTests.Source> path = new LinkedHashMap<>();
        for (ProgramFile file : others) {
            var source = new AnswerWithTests.Source(file.name(), file.text());
            sources.put(file.name(), new Symbol.Source(file.name(), file.text()));
            file.types().forEach(type -> path.put(type, source));
        }
        InMemoryJavac.Result result;
        // Indexing the jars takes as long as compiling a short program.
        boolean usesJars =
                Stream.concat(Stream.of(first), sources.values().stream())
                        .anyMatch(source -> IN_A_JAR.matcher(source.text()).find());
        try (InMemoryJavac javac = new InMemoryJavac(usesJars ? ClassPaths.cellClassPath() : "")) {
            result = javac.compileProgram(first.text(), path);
        }
        if (!result.succeeded()) {
            return CompiledCell.failed(errorsByFile(result, first, sources), List.of());
        }
        Map<String, SourceMap> lines = new LinkedHashMap<>();
        List<String> entries = new ArrayList<>();
        for (String name : result.classes().keySet()) {
            Symbol.Source source = sources.getOrDefault(result.origins().get(name), first);
            lines.put(name, line -> line > 0 ? new SourceMap.Line(source, line) : null);
            if (source.equals(first)) {
                entries.add(name);
            }
        }
        return new CompiledCell(
                result.classes(),
                lines,
                List.of(new CompiledCell.Start(entries)),
                false,
                List.of(),
                List.of());
    }

    private static List<CellProblem> errorsByFile(
            InMemoryJavac.Result result, Symbol.Source first, Map<String, Symbol.Source> others) {
        Map<Symbol.Source, List<Diagnostic<? extends JavaFileObject>>> byFile =
                new LinkedHashMap<>();
        for (Diagnostic<? extends JavaFileObject> error : result.errors()) {
            Symbol.Source file =
                    others.getOrDefault(InMemoryJavac.nameOf(error.getSource()), first);
            byFile.computeIfAbsent(file, _ -> new ArrayList<>()).add(error);
        }
        List<CellProblem> problems = new ArrayList<>();
        byFile.forEach(
                (file, errors) ->
                        errors(file.text(), errors)
                                .forEach(it -> problems.add(placed(it, file.name()))));
        return problems.stream().limit(MOST_ERRORS).toList();
    }

    /** Puts a problem in its file, and says where a class or a package was looked for. */
    private static CellProblem placed(CellProblem problem, String file) {
        Matcher type = MISSING_TYPE.matcher(problem.explanation());
        String explanation = problem.explanation();
        if (type.lookingAt()) {
            explanation =
                    type.group()
                            + " spelling. A class in another file needs that file to be `"
                            + type.group(1)
                            + ".java`, and an `import` if it is in another package.";
        } else if (explanation.isEmpty()
                && problem.message().matches("package \\S+ does not exist")) {
            explanation =
                    "A package of your own needs a folder of the same name. The only libraries"
                            + " here are the JDK and JavaFX's controls.";
        }
        return new CellProblem(
                problem.message(),
                explanation,
                problem.line(),
                problem.start(),
                problem.end(),
                problem.calls(),
                file);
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
        // In memory every file is at the top of a file system, which would only mislead.
        String message =
                error.getMessage(Locale.ROOT).replaceFirst("(?<=source file: )[/\\\\]", "");
        return CellProblem.in(
                text,
                start,
                end,
                message,
                CompileErrorAdvice.ofError(error.getCode(), message, text, start, end, List.of()));
    }
}
