package backtrack.kernel.compile;

import backtrack.kernel.protocol.AnswerWithTests;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;

import org.jspecify.annotations.Nullable;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

import javax.lang.model.element.Element;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles in memory, again and again, keeping its jars open. */
public final class InMemoryJavac implements AutoCloseable {
    /**
     * The classes by name, in the order of their writing, the file that each came from, and the
     * names of the helpers that it read.
     */
    public record Result(
            boolean succeeded,
            Map<String, byte[]> classes,
            Map<String, String> origins,
            List<String> helpers,
            List<Diagnostic<? extends JavaFileObject>> errors) {}

    private static final List<String> OPTIONS = List.of("-g", "-proc:none", "-Xlint:none");

    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager jars = compiler.getStandardFileManager(null, null, null);

    public InMemoryJavac(String classPath) {
        try {
            jars.setLocation(
                    StandardLocation.CLASS_PATH,
                    Stream.of(classPath.split(File.pathSeparator, -1))
                            .filter(jar -> !jar.isEmpty())
                            .map(File::new)
                            .toList());
            jars.setLocation(StandardLocation.SOURCE_PATH, List.of());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** As with {@code java Solver.java}, the file's classes may have any names. */
    Result compileProgram(String text, Map<String, AnswerWithTests.Source> helpers) {
        // A file with no class of its own gets one named after it, so the name must be a legal one.
        String name = "Program";
        while (helpers.containsKey(name) || isTaken(name + ".java", helpers)) {
            name = "Main" + name;
        }
        var file = new FreelyNamedFile(name, new AnswerWithTests.Source(name + ".java", text));
        return run(List.of(file), Map.of(), sourcePath(helpers));
    }

    private static boolean isTaken(String file, Map<String, AnswerWithTests.Source> helpers) {
        return helpers.values().stream().anyMatch(it -> it.name().equals(file));
    }

    /** The name that a file of {@link #compileProgram} was given under, or "". */
    static String nameOf(@Nullable FileObject file) {
        return file instanceof FreelyNamedFile it ? it.source.name() : "";
    }

    /** The sources can see the jars, and these classes. */
    public Result compile(List<AnswerWithTests.Source> sources, Map<String, byte[]> visible) {
        return compile(sources, visible, Map.of());
    }

    /** The same, with a source path: the file that declares each of some more classes. */
    public Result compile(
            List<AnswerWithTests.Source> sources,
            Map<String, byte[]> visible,
            Map<String, AnswerWithTests.Source> helpers) {
        return run(
                sources.stream().map(InMemoryJavac::file).toList(), visible, sourcePath(helpers));
    }

    private static List<FreelyNamedFile> sourcePath(Map<String, AnswerWithTests.Source> helpers) {
        return helpers.entrySet().stream()
                .map(it -> new FreelyNamedFile(it.getKey(), it.getValue()))
                .toList();
    }

    private Result run(
            List<JavaFileObject> files, Map<String, byte[]> visible, List<FreelyNamedFile> path) {
        var diagnostics = new DiagnosticCollector<JavaFileObject>();
        Map<String, byte[]> classes = new LinkedHashMap<>();
        Map<String, String> origins = new HashMap<>();
        boolean succeeded =
                compiler.getTask(
                                new StringWriter(),
                                inMemory(visible, path, classes, origins),
                                diagnostics,
                                OPTIONS,
                                null,
                                files)
                        .call();
        List<String> read =
                path.stream().filter(it -> it.read).map(it -> it.source.name()).toList();
        return new Result(
                succeeded,
                classes,
                origins,
                read,
                diagnostics.getDiagnostics().stream()
                        .filter(it -> it.getKind() == Diagnostic.Kind.ERROR)
                        .toList());
    }

    /**
     * The types of the variables that one method declares outside any block, as they can be
     * written. Errors in other methods do not matter.
     */
    public Map<String, String> localTypes(AnswerWithTests.Source source, String method) {
        JavacTask task = task(source);
        Map<String, String> types = new HashMap<>();
        try {
            CompilationUnitTree unit = task.parse().iterator().next();
            task.analyze();
            new TreePathScanner<@Nullable Void, @Nullable Void>() {
                @Override
                public @Nullable Void visitVariable(VariableTree local, @Nullable Void unused) {
                    Element element = Trees.instance(task).getElement(getCurrentPath());
                    if (element != null
                            && getCurrentPath().getParentPath().getParentPath().getLeaf()
                                    instanceof MethodTree in
                            && in.getName().contentEquals(method)) {
                        types.put(
                                local.getName().toString(), writable(element.asType().toString()));
                    }
                    return null;
                }
            }.scan(unit, null);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return types;
    }

    /** An anonymous class stands for its parent. A type with an intersection in it is made raw. */
    private static String writable(String type) {
        return type.contains("&")
                ? type.replaceFirst("[<&].*", "")
                : type.replaceFirst("^<anonymous (.*)>$", "$1").replaceFirst("^<any>$", "Object");
    }

    private JavacTask task(AnswerWithTests.Source source) {
        return (JavacTask)
                compiler.getTask(
                        new StringWriter(), jars, _ -> {}, OPTIONS, null, List.of(file(source)));
    }

    /** The top-level classes of a file, as far as it can be parsed. */
    public List<String> classesIn(AnswerWithTests.Source source) {
        JavacTask task = task(source);
        try {
            return task.parse().iterator().next().getTypeDecls().stream()
                    .filter(ClassTree.class::isInstance)
                    .map(it -> ((ClassTree) it).getSimpleName().toString())
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        try {
            jars.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A helper's name is free too, since a platform renames the second upload of a file. */
    private static final class FreelyNamedFile extends SimpleJavaFileObject {
        private final String className;
        private final AnswerWithTests.Source source;
        private boolean read;

        FreelyNamedFile(String className, AnswerWithTests.Source source) {
            super(new File("/" + source.name()).toURI(), Kind.SOURCE);
            this.className = className;
            this.source = source;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            read = true;
            return source.text();
        }

        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return kind == Kind.SOURCE && !simpleName.endsWith("-info");
        }
    }

    private static JavaFileObject file(AnswerWithTests.Source source) {
        return SimpleJavaFileObject.forSource(new File("/" + source.name()).toURI(), source.text());
    }

    private static final class ClassInMemory extends SimpleJavaFileObject {
        private final String name;
        private final Map<String, byte[]> classes;

        ClassInMemory(String name, Map<String, byte[]> classes) {
            super(URI.create("bytes:///class"), Kind.CLASS);
            this.name = name;
            this.classes = classes;
        }

        @Override
        public InputStream openInputStream() {
            return new ByteArrayInputStream(classes.getOrDefault(name, new byte[0]));
        }

        @Override
        public OutputStream openOutputStream() {
            return new ByteArrayOutputStream() {
                @Override
                public void close() {
                    classes.put(name, toByteArray());
                }
            };
        }
    }

    private static boolean isIn(String inPackage, String className) {
        return className.substring(0, Math.max(0, className.lastIndexOf('.'))).equals(inPackage);
    }

    private JavaFileManager inMemory(
            Map<String, byte[]> visible,
            List<FreelyNamedFile> path,
            Map<String, byte[]> written,
            Map<String, String> origins) {
        return new ForwardingJavaFileManager<>(jars) {
            @Override
            public Iterable<JavaFileObject> list(
                    Location location, String inside, Set<JavaFileObject.Kind> kinds, boolean deep)
                    throws IOException {
                List<JavaFileObject> files = new ArrayList<>();
                for (String name : visible.keySet()) {
                    if (location == StandardLocation.CLASS_PATH && isIn(inside, name)) {
                        files.add(new ClassInMemory(name, visible));
                    }
                }
                if (location == StandardLocation.SOURCE_PATH) {
                    path.stream().filter(it -> isIn(inside, it.className)).forEach(files::add);
                }
                super.list(location, inside, kinds, deep).forEach(files::add);
                return files;
            }

            @Override
            public String inferBinaryName(Location location, JavaFileObject file) {
                return switch (file) {
                    case ClassInMemory it -> it.name;
                    case FreelyNamedFile it -> it.className;
                    default -> super.inferBinaryName(location, file);
                };
            }

            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
                origins.put(name, nameOf(sibling));
                return new ClassInMemory(name, written);
            }
        };
    }
}
