package backtrack.kernel.worker;

import backtrack.kernel.compile.ClassFileMentions;
import backtrack.kernel.compile.CompiledCell;
import backtrack.kernel.diagnostics.LearnerStackTraces;
import backtrack.kernel.effects.RandomAndClockLog;
import backtrack.kernel.effects.SideEffectGuard;
import backtrack.trace.ClassWeaver;
import backtrack.trace.SourceMap;
import backtrack.trace.TracedProgram;

import org.jspecify.annotations.Nullable;

import java.io.File;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassHierarchyResolver;
import java.net.MalformedURLException;
import java.net.URL;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Loads the learner's classes, with probes woven in. */
final class CellClassLoader extends ClassLoader {
    private static final Pattern WRAPPER = Pattern.compile("REPL\\.\\$JShell\\$[\\dA-Z_]+");

    private final Map<String, byte[]> compiled = new ConcurrentHashMap<>();
    private final Map<String, byte[]> woven = new ConcurrentHashMap<>();
    private final Map<String, SourceMap> lines = new ConcurrentHashMap<>();
    private final WorkerReuseCheck jvmStateUse = new WorkerReuseCheck();
    private final ClassHierarchyResolver hierarchy;
    private final ClassWeaver weaver;
    final LearnerStackTraces traces;
    final SideEffectGuard guard;
    final RandomAndClockLog chance = new RandomAndClockLog();
    private volatile List<String> resources = List.of();
    private volatile Consumer<Object> firing = _ -> {};

    /** The function gives a cell's name, such as "cell 3", from its id. */
    CellClassLoader(TracedProgram tracer, UnaryOperator<String> names) {
        super(CellClassLoader.class.getClassLoader());
        traces = new LearnerStackTraces(this::locate, names);
        guard = new SideEffectGuard(traces);
        setDefaultAssertionStatus(true);
        hierarchy = ClassFileMentions.hierarchy(compiled, getParent());
        weaver = new ClassWeaver(tracer, hierarchy);
    }

    /** A whole program that may have its effects is never replayed, so it needs no guard. */
    void add(CompiledCell cell, boolean guarded) {
        compiled.putAll(cell.classes());
        lines.putAll(cell.lines());
        cell.classes().values().forEach(jvmStateUse::add);
        cell.classes().values().forEach(weaver::introduce);
        for (var compiledClass : cell.classes().entrySet()) {
            byte[] bytes = compiledClass.getValue();
            if (jvmStateUse.usesJavaFx()) {
                bytes = WindowCallRewriter.guard(bytes, hierarchy);
            }
            if (guarded) {
                bytes = UnrepeatableCallRewriter.rewrite(bytes, hierarchy, this::libraryClass);
            }
            woven.put(compiledClass.getKey(), weaver.weave(bytes, linesOf(compiledClass.getKey())));
        }
    }

    private String libraryClass(String internalName) {
        byte[] bytes = compiled.get(internalName.replace('/', '.'));
        return bytes == null
                ? internalName
                : libraryClass(
                        ClassFile.of().parse(bytes).superclass().orElseThrow().asInternalName());
    }

    ReachableClasses reachOf(Set<String> classes) {
        return new ReachableClasses(classes, compiled);
    }

    /** Tells of the target of each event that the learner's code is about to fire. */
    void onFire(Consumer<Object> listener) {
        firing = listener;
    }

    void fires(Object target) {
        firing.accept(target);
    }

    boolean holds(String className) {
        return woven.containsKey(className);
    }

    WorkerReuseCheck jvmStateUse() {
        return jvmStateUse;
    }

    /** The learner's line that a stack frame is at, if it is at one. */
    SourceMap.@Nullable Line locate(StackTraceElement frame) {
        return linesOf(frame.getClassName()).locate(frame.getLineNumber());
    }

    private SourceMap linesOf(String className) {
        Matcher wrapper = WRAPPER.matcher(className);
        return lines.getOrDefault(wrapper.lookingAt() ? wrapper.group() : className, _ -> null);
    }

    void lookForResourcesIn(List<String> folders) {
        resources = folders;
    }

    @Override
    protected @Nullable URL findResource(String name) {
        for (String folder : resources) {
            File file = new File(folder, name);
            try {
                if (file.exists()) {
                    return file.toURI().toURL();
                }
            } catch (MalformedURLException _) {
                // Then it is not to be found in this folder.
            }
        }
        return null;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = woven.get(name);
        if (bytes == null) {
            throw new ClassNotFoundException(name);
        }
        return defineClass(name, bytes, 0, bytes.length);
    }
}
