package backtrack.kernel.compile;

import backtrack.kernel.diagnostics.UnmatchedBrackets;
import backtrack.kernel.protocol.CellProblem;
import backtrack.kernel.protocol.ClassPaths;
import backtrack.syntax.JavaLexer;
import backtrack.trace.SourceMap;
import backtrack.trace.Symbol;

import jdk.jshell.ExpressionSnippet;
import jdk.jshell.JShell;
import jdk.jshell.MethodSnippet;
import jdk.jshell.Snippet;
import jdk.jshell.SnippetEvent;
import jdk.jshell.SourceCodeAnalysis;
import jdk.jshell.SourceCodeAnalysis.SnippetWrapper;
import jdk.jshell.TypeDeclSnippet;
import jdk.jshell.VarSnippet;

import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** JShell as a compiler of whole cells. It remembers their declarations, and runs nothing. */
public final class CellCompiler implements AutoCloseable {
    /** What every cell has without asking. */
    public static final List<String> IMPORTS =
            List.of(
                    "java.io.*",
                    "java.math.*",
                    "java.nio.file.*",
                    "java.util.*",
                    "java.util.concurrent.*",
                    "java.util.function.*",
                    "java.util.regex.*",
                    "java.util.stream.*",
                    "static backtrack.api.Kit.*");

    /** A pasted file's package line. */
    private static final Pattern PACKAGE = Pattern.compile("(?m)^\\h*package\\h+[\\w.]+\\h*;");

    private static final Pattern STARTS_ITSELF =
            Pattern.compile("@[\\w.]*Test|\\bvoid\\s+main\\s*\\(");

    /** Where a snippet was written. */
    public record Origin(Symbol.Source cell, CellSnippet piece) {}

    private final CompileOnlyEngine deferred = new CompileOnlyEngine();
    private final JShell jshell;
    private final SourceCodeAnalysis analysis;
    private final Map<Snippet, Origin> origins = new LinkedHashMap<>();
    private final Map<Snippet, String> holders = new HashMap<>();

    public CellCompiler() {
        jshell =
                JShell.builder()
                        .executionEngine(deferred, Map.of())
                        .compilerOptions(
                                "-g", "-proc:none", "--class-path", ClassPaths.cellClassPath())
                        .build();
        analysis = jshell.sourceCodeAnalysis();
        IMPORTS.forEach(name -> jshell.eval("import " + name + ";"));
    }

    /**
     * JShell indexes the whole JDK in the background, for a feature that cells do not use, and that
     * takes one of two cores for seconds. It has no switch, so its executor is shut.
     */
    public static void stopIndexing() {
        try {
            Field field =
                    Class.forName("jdk.jshell.SourceCodeAnalysisImpl").getDeclaredField("INDEXER");
            if (field.trySetAccessible() && field.get(null) instanceof ThreadPoolExecutor indexer) {
                indexer.setRejectedExecutionHandler(new ThreadPoolExecutor.DiscardPolicy());
                indexer.shutdown();
            }
        } catch (ReflectiveOperationException _) {
            // Another JDK: it is only slower.
        }
    }

    SourceCodeAnalysis analysis() {
        return analysis;
    }

    /** Takes in a piece for the names it declares, whatever is wrong with it. */
    List<SnippetEvent> declare(CellSnippet piece) {
        List<SnippetEvent> events = jshell.eval(piece.text());
        deferred.clear();
        return events;
    }

    /** Takes back a declaration, or returns false if it overwrote another and so cannot be. */
    boolean retract(List<SnippetEvent> declared) {
        if (declared.stream().anyMatch(event -> event.status() == Snippet.Status.OVERWRITTEN)) {
            return false;
        }
        declared.stream()
                .filter(event -> event.causeSnippet() == null)
                .forEach(event -> jshell.drop(event.snippet()));
        deferred.clear();
        return true;
    }

    /** Each declaration in force, with its status and the class that holds it. */
    public Map<Snippet, String> declarations() {
        return jshell.snippets()
                .filter(it -> it.kind().isPersistent() && jshell.status(it).isActive())
                .collect(
                        Collectors.toMap(
                                it -> it,
                                it ->
                                        jshell.status(it)
                                                + (it.kind() == Snippet.Kind.IMPORT
                                                        ? ""
                                                        : analysis.wrapper(it).fullClassName())));
    }

    /** Drops what was declared since, and says whether that left the rest as it was. */
    public boolean returnTo(Map<Snippet, String> declarations) {
        if (!declarations().entrySet().containsAll(declarations.entrySet())) {
            return false;
        }
        declarations().keySet().stream()
                .filter(it -> !declarations.containsKey(it))
                .sorted(
                        Comparator.comparingInt((Snippet it) -> Integer.parseInt(it.id()))
                                .reversed())
                .forEach(jshell::drop);
        forgetDropped();
        return declarations().equals(declarations);
    }

    /** Drops the variable that a class holds, if it holds one. */
    public void dropVariableIn(String wrapper) {
        holders.forEach(
                (variable, holder) -> {
                    if (holder.equals(wrapper)) {
                        jshell.drop(variable);
                    }
                });
        forgetDropped();
    }

    private void forgetDropped() {
        deferred.clear();
        deferred.outdateAllBut(
                declarations().keySet().stream()
                        .filter(it -> it.kind() != Snippet.Kind.IMPORT)
                        .map(it -> analysis.wrapper(it).fullClassName())
                        .collect(Collectors.toSet()));
    }

    /** The flag says whether it is a script for the jshell tool, which reads a line at a time. */
    public CompiledCell compile(Symbol.Source cell, boolean script) {
        String java =
                JavaLexer.erase(PACKAGE, JavaLexer.erase(ShellCommands.HARMLESS, cell.text()));
        Optional<CellProblem> fault =
                ShellCommands.refusal(java).or(() -> UnmatchedBrackets.check(java));
        if (fault.isPresent()) {
            return CompiledCell.failed(List.of(fault.get()), List.of());
        }
        CompileErrors errors = new CompileErrors(jshell, cell.text());
        Map<String, byte[]> classes = new LinkedHashMap<>();
        Map<String, SourceMap> lines = new HashMap<>();
        List<CompiledCell.Action> actions = new ArrayList<>();
        // By the variable that each is about, since the rest of the cell may declare it again.
        Map<String, String> notes = new LinkedHashMap<>();
        Map<Snippet, CellSnippet> written = new LinkedHashMap<>();
        boolean hasValue = false;
        List<CellSnippet> pieces = CellSnippet.split(java, analysis, script);
        for (CellSnippet piece : pieces) {
            deferred.clear();
            ForwardDeclarations later =
                    new ForwardDeclarations(
                            jshell, pieces.subList(pieces.indexOf(piece) + 1, pieces.size()));
            for (SnippetEvent event : evaluate(piece, later)) {
                if (event.causeSnippet() == null) {
                    origins.put(event.snippet(), new Origin(cell, piece));
                    written.put(event.snippet(), piece);
                    hasValue = hasValue(event.snippet());
                    if (event.snippet() instanceof VarSnippet declared) {
                        notes.remove(declared.name());
                    }
                } else if (event.snippet() instanceof VarSnippet variable
                        && event.previousStatus().isDefined()
                        && event.status() != Snippet.Status.OVERWRITTEN
                        && !event.status().isDefined()) {
                    // It compiled when it was written, so its loss is no error of this cell's.
                    written.remove(variable);
                    notes.put(
                            variable.name(),
                            "`%s` is gone: it was made with something that this cell declares differently. Declare it again after this."
                                    .formatted(variable.name()));
                }
            }
            if (errors.findRejected(written, piece, later)) {
                return CompiledCell.failed(errors.found(), List.of());
            }
            classes.putAll(deferred.loaded);
            follow(lines, actions, notes);
        }
        if (written.keySet().stream()
                .noneMatch(it -> hasValue(it) || it.kind() == Snippet.Kind.STATEMENT)) {
            actions.add(new CompiledCell.Start(classesOf(written.keySet(), classes.keySet())));
        }
        if (java.contains("Test")) {
            List<String> tests =
                    classesOf(written.keySet(), classes.keySet()).stream()
                            .filter(it -> hasTests(classes.getOrDefault(it, new byte[0])))
                            .toList();
            if (!tests.isEmpty()) {
                if (written.entrySet().stream()
                        .anyMatch(
                                it ->
                                        it.getKey() instanceof MethodSnippet
                                                && it.getValue()
                                                        .header()
                                                        .matches(
                                                                "(?s).*@(Before|After)(Each|All).*"))) {
                    return CompiledCell.failed(
                            List.of(
                                    CellProblem.of(
                                            "@BeforeEach and its like work only in a class",
                                            "Put them in a class, together with their tests.")),
                            List.of());
                }
                actions.removeIf(CompiledCell.Start.class::isInstance);
                actions.add(new CompiledCell.Test(tests));
            }
        }
        List<String> said = new ArrayList<>(script ? List.of() : ShellCommands.notes(cell.text()));
        notes.keySet().removeIf(name -> name.startsWith("$"));
        said.addAll(notes.values());
        return errors.findUnresolved(written)
                ? CompiledCell.failed(errors.found(), said)
                : new CompiledCell(classes, lines, actions, hasValue, said, List.of());
    }

    /**
     * JShell keeps the old class of a declaration that is repeated unchanged. It would then seem to
     * be an earlier cell's, and its tests or its {@code main} would not run. Only a type with
     * neither is left so, since its variables are worth keeping.
     */
    private List<SnippetEvent> evaluate(CellSnippet piece, ForwardDeclarations later) {
        List<SnippetEvent> events = later.evaluate(piece);
        for (SnippetEvent event : events) {
            Snippet snippet = event.snippet();
            boolean runs =
                    snippet instanceof MethodSnippet
                            || (snippet instanceof TypeDeclSnippet
                                    && STARTS_ITSELF.matcher(piece.text()).find());
            if (runs && event.causeSnippet() == null && jshell.status(snippet).isDefined()) {
                String wrapper = analysis.wrapper(snippet).fullClassName();
                if (!deferred.loaded.containsKey(wrapper)) {
                    deferred.outdate(wrapper);
                    return later.evaluate(piece);
                }
            }
        }
        return events;
    }

    /** The classes that hold these snippets now, without those that a recompilation left behind. */
    private List<String> classesOf(Set<Snippet> snippets, Set<String> compiled) {
        List<String> wrappers =
                snippets.stream()
                        .filter(it -> it instanceof MethodSnippet || it instanceof TypeDeclSnippet)
                        .filter(it -> jshell.status(it).isDefined())
                        .map(it -> analysis.wrapper(it).fullClassName())
                        .toList();
        return compiled.stream()
                .filter(name -> wrappers.stream().anyMatch(it -> (name + "$").startsWith(it + "$")))
                .toList();
    }

    private static boolean hasTests(byte[] classFile) {
        return ClassFile.of().parse(classFile).methods().stream()
                .flatMap(
                        method ->
                                method
                                        .findAttribute(Attributes.runtimeVisibleAnnotations())
                                        .stream())
                .flatMap(it -> it.annotations().stream())
                .anyMatch(it -> it.className().stringValue().matches("Lorg/junit/.*Test.*"));
    }

    private static boolean hasValue(Snippet snippet) {
        return snippet instanceof ExpressionSnippet
                || snippet.subKind() == Snippet.SubKind.TEMP_VAR_EXPRESSION_SUBKIND;
    }

    /** Notes where the classes just compiled came from, and what must be done with them. */
    private void follow(
            Map<String, SourceMap> lines,
            List<CompiledCell.Action> actions,
            Map<String, String> notes) {
        Map<String, WrapperLineMap> wrappers = new HashMap<>();
        Map<Snippet, String> compiled = new LinkedHashMap<>();
        origins.forEach(
                (snippet, origin) -> {
                    if (jshell.status(snippet).isDefined()
                            && snippet.kind() != Snippet.Kind.IMPORT) {
                        SnippetWrapper wrapper = analysis.wrapper(snippet);
                        String name = wrapper.fullClassName();
                        if (deferred.loaded.containsKey(name)) {
                            wrappers.computeIfAbsent(name, _ -> new WrapperLineMap())
                                    .add(wrapper, origin.piece(), origin.cell());
                            compiled.put(snippet, name);
                        }
                    }
                });
        lines.putAll(wrappers);
        compiled.forEach(
                (snippet, name) -> {
                    if (snippet instanceof VarSnippet variable) {
                        String old = holders.put(snippet, name);
                        Optional<String> type = redeclaredType(variable, compiled.keySet());
                        if (old != null && type.isEmpty()) {
                            actions.add(new CompiledCell.Carry(variable.name(), old, name));
                        } else if (old != null) {
                            notes.put(
                                    variable.name(),
                                    "`%s` is now null: it was made with the earlier `%s`. Declare it again after this."
                                            .formatted(variable.name(), type.get()));
                        }
                    }
                });
        deferred.invoked.forEach(name -> actions.add(new CompiledCell.Invoke(name)));
    }

    private static Optional<String> redeclaredType(
            VarSnippet variable, Iterable<Snippet> compiled) {
        for (Snippet snippet : compiled) {
            if (snippet instanceof TypeDeclSnippet type
                    && JavaLexer.words(variable.typeName()).contains(type.name())) {
                return Optional.of(type.name());
            }
        }
        return Optional.empty();
    }

    /** The methods that compiled once, until a later cell changed something that they use. */
    public Map<MethodSnippet, Origin> brokenMethods() {
        Map<MethodSnippet, Origin> broken = new LinkedHashMap<>();
        origins.forEach(
                (snippet, origin) -> {
                    if (snippet instanceof MethodSnippet method
                            && jshell.status(snippet) == Snippet.Status.RECOVERABLE_DEFINED) {
                        broken.put(method, origin);
                    }
                });
        return broken;
    }

    @Override
    public void close() {
        jshell.close();
    }
}
