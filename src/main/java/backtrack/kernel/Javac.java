package backtrack.kernel;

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
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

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
final class Javac {
    /** The classes by name, if it succeeded. */
    record Result(
            boolean succeeded,
            Map<String, byte[]> classes,
            DiagnosticCollector<JavaFileObject> diagnostics) {}

    private static final List<String> OPTIONS =
            List.of("-g", "-proc:none", "-implicit:none", "-Xlint:none");

    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager jars = compiler.getStandardFileManager(null, null, null);

    Javac(String classPath) {
        try {
            jars.setLocation(
                    StandardLocation.CLASS_PATH,
                    Stream.of(classPath.split(File.pathSeparator, -1)).map(File::new).toList());
            jars.setLocation(StandardLocation.SOURCE_PATH, List.of());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The sources can see the jars, and these classes. */
    Result compile(List<Suite.Source> sources, Map<String, byte[]> visible) {
        var diagnostics = new DiagnosticCollector<JavaFileObject>();
        Map<String, byte[]> classes = new TreeMap<>();
        List<JavaFileObject> files = sources.stream().map(Javac::file).toList();
        boolean succeeded =
                compiler.getTask(
                                new StringWriter(),
                                inMemory(visible, classes),
                                diagnostics,
                                OPTIONS,
                                null,
                                files)
                        .call();
        return new Result(succeeded, classes, diagnostics);
    }

    private static JavaFileObject file(Suite.Source source) {
        return new SimpleJavaFileObject(
                new File("/" + source.name()).toURI(), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return source.text();
            }
        };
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

    private JavaFileManager inMemory(Map<String, byte[]> visible, Map<String, byte[]> written) {
        return new ForwardingJavaFileManager<>(jars) {
            @Override
            public Iterable<JavaFileObject> list(
                    Location location, String inside, Set<JavaFileObject.Kind> kinds, boolean deep)
                    throws IOException {
                List<JavaFileObject> files = new ArrayList<>();
                for (String name : visible.keySet()) {
                    if (location == StandardLocation.CLASS_PATH
                            && name.substring(0, Math.max(0, name.lastIndexOf('.')))
                                    .equals(inside)) {
                        files.add(new ClassInMemory(name, visible));
                    }
                }
                super.list(location, inside, kinds, deep).forEach(files::add);
                return files;
            }

            @Override
            public String inferBinaryName(Location location, JavaFileObject file) {
                return file instanceof ClassInMemory it
                        ? it.name
                        : super.inferBinaryName(location, file);
            }

            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
                return new ClassInMemory(name, written);
            }
        };
    }
}
