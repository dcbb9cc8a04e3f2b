package backtrack.kernel.compile;

import jdk.jshell.spi.ExecutionControl;
import jdk.jshell.spi.ExecutionControlProvider;
import jdk.jshell.spi.ExecutionEnv;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * An execution engine for JShell that runs nothing: it only notes what JShell would load and call.
 * So a whole cell is compiled before any of it runs, as a source file would be.
 */
final class CompileOnlyEngine implements ExecutionControl, ExecutionControlProvider {
    private static final int MINOR_VERSION = 5;

    final Map<String, byte[]> loaded = new LinkedHashMap<>();
    final List<String> invoked = new ArrayList<>();

    private final Map<String, byte[]> tracked = new LinkedHashMap<>();

    void clear() {
        loaded.clear();
        invoked.clear();
    }

    @Override
    public void load(ClassBytecodes[] classes) {
        for (ClassBytecodes compiled : classes) {
            loaded.put(compiled.name(), compiled.bytecodes().clone());
            tracked.put(compiled.name(), compiled.bytecodes());
        }
    }

    /**
     * If a dropped declaration comes back with the same bytes, JShell goes on with its old class,
     * static fields and all. It compares with the very array that it gave to {@link #load}, so
     * changing the minor version there makes it compile a class with a new name.
     */
    void outdateAllBut(Set<String> wrappers) {
        tracked.forEach(
                (name, bytes) -> {
                    if (wrappers.stream().noneMatch(it -> (name + "$").startsWith(it + "$"))) {
                        bytes[MINOR_VERSION] = 1;
                    }
                });
    }

    void outdate(String wrapper) {
        Optional.ofNullable(tracked.get(wrapper)).ifPresent(bytes -> bytes[MINOR_VERSION] = 1);
    }

    /** On this refusal JShell compiles the change as a new class, and its users again. */
    @Override
    public void redefine(ClassBytecodes[] classes) throws NotImplementedException {
        throw new NotImplementedException("classes are replaced, never redefined");
    }

    @Override
    public String invoke(String className, String methodName) {
        invoked.add(className);
        return "";
    }

    @Override
    public String varValue(String className, String varName) throws NotImplementedException {
        throw new NotImplementedException("values are not kept here");
    }

    @Override
    public void addToClasspath(String path) throws NotImplementedException {
        throw new NotImplementedException("the class path is fixed");
    }

    @Override
    public void stop() throws NotImplementedException {
        throw new NotImplementedException("a worker is stopped by ending it");
    }

    @Override
    public Object extensionCommand(String command, Object arg) throws NotImplementedException {
        throw new NotImplementedException(command);
    }

    @Override
    public void close() {
        clear();
    }

    @Override
    public String name() {
        return "deferred";
    }

    @Override
    public ExecutionControl generate(ExecutionEnv env, Map<String, String> parameters) {
        return this;
    }
}
