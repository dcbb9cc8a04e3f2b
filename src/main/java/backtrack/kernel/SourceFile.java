package backtrack.kernel;

import backtrack.trace.SourceMap;
import backtrack.trace.Symbol;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Compiles a whole Java file in memory. As with {@code java Solver.java}, its name is free. */
final class SourceFile {
    private static final int MOST_ERRORS = 5;

    private SourceFile() {}

    static Compiled compile(Symbol.Source source) {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        Map<String, ByteArrayOutputStream> written = new LinkedHashMap<>();
        List<String> options =
                List.of(
                        "-g",
                        "-proc:none",
                        "-implicit:none",
                        "--class-path",
                        Launch.cellClassPath());
        try (JavaFileManager files =
                inMemory(javac.getStandardFileManager(null, null, null), written)) {
            if (!javac.getTask(
                            new StringWriter(),
                            files,
                            diagnostics,
                            options,
                            null,
                            List.of(text(source)))
                    .call()) {
                return Compiled.failed(errors(source.text(), diagnostics), List.of());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Map<String, byte[]> classes = new LinkedHashMap<>();
        Map<String, SourceMap> lines = new LinkedHashMap<>();
        written.forEach(
                (name, bytes) -> {
                    classes.put(name, bytes.toByteArray());
                    lines.put(name, line -> line > 0 ? new SourceMap.Line(source, line) : null);
                });
        return new Compiled(
                classes,
                lines,
                List.of(new Compiled.Start(List.copyOf(classes.keySet()))),
                false,
                List.of(),
                List.of());
    }

    private static JavaFileObject text(Symbol.Source source) {
        // A file with no class of its own gets one named after it, so the name must be a legal one.
        return new SimpleJavaFileObject(
                URI.create("string:///Program.java"), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return source.text();
            }

            @Override
            public boolean isNameCompatible(String simpleName, Kind kind) {
                return kind == Kind.SOURCE && !simpleName.endsWith("-info");
            }
        };
    }

    private static JavaFileManager inMemory(
            JavaFileManager disk, Map<String, ByteArrayOutputStream> written) {
        return new ForwardingJavaFileManager<>(disk) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
                return new SimpleJavaFileObject(URI.create("bytes:///class"), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return written.computeIfAbsent(name, _ -> new ByteArrayOutputStream());
                    }
                };
            }
        };
    }

    static List<Problem> errors(String text, DiagnosticCollector<JavaFileObject> diagnostics) {
        Set<Long> lines = new HashSet<>();
        return Brackets.check(text)
                .map(
                        fault ->
                                List.of(
                                        Problem.in(
                                                text,
                                                fault.offset(),
                                                fault.offset() + 1,
                                                fault.message(),
                                                fault.explanation())))
                .orElseGet(
                        () ->
                                diagnostics.getDiagnostics().stream()
                                        .filter(
                                                it ->
                                                        it.getKind() == Diagnostic.Kind.ERROR
                                                                && lines.add(it.getLineNumber()))
                                        .limit(MOST_ERRORS)
                                        .map(error -> problem(text, error))
                                        .toList());
    }

    private static Problem problem(String text, Diagnostic<? extends JavaFileObject> error) {
        int start = Math.clamp(error.getStartPosition(), 0, text.length());
        int end = Math.clamp(error.getEndPosition(), start, text.length());
        String message = error.getMessage(Locale.ROOT);
        return Problem.in(
                text,
                start,
                end,
                message,
                Explanations.ofError(error.getCode(), message, text, start, end, List.of()));
    }
}
