package backtrack.kernel;

import org.mozilla.universalchardet.UniversalDetector;

import java.io.File;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The command that starts a worker: this JVM's Java, the kit's classes and JavaFX, and no more. */
public final class Launch {
    public static final int HEAP_MEGABYTES = 512;

    /** The property that names the folder of the ahead-of-time caches, if not the jar's. */
    public static final String CACHE_FOLDER = "backtrack.aot";

    private Launch() {}

    /** Whether a window can be put on a screen. */
    public static boolean hasDisplay() {
        return !"Headless".equals(System.getProperty("glass.platform"))
                && (OperatingSystem.CURRENT != OperatingSystem.LINUX
                        || !System.getenv().getOrDefault("DISPLAY", "").isEmpty());
    }

    public static Path java() {
        return Path.of(System.getProperty("java.home"), "bin", "java");
    }

    static List<String> command(String secret, Path scratch, boolean windows) {
        List<String> command = new ArrayList<>();
        command.add(java().toString());
        command.addAll(
                List.of(
                        "-Xmx" + HEAP_MEGABYTES + "m",
                        // Room for the recorder's depth limit, even through streams and lambdas.
                        "-Xss64m",
                        "-XX:+UseSerialGC",
                        "-XX:+ExitOnOutOfMemoryError",
                        "-XX:-UsePerfData",
                        // Otherwise an exception that is thrown often loses its message and lines.
                        "-XX:-OmitStackTraceInFastThrow",
                        "-XX:MaxJavaStackTraceDepth=25000",
                        // Copied into every probe, it would keep the JIT busy for longer than most
                        // runs last.
                        "-XX:CompileCommand=quiet",
                        "-XX:CompileCommand=dontinline,backtrack.trace.Recorder::report",
                        // At the usual thresholds, optimising javac takes a core for the length of
                        // a lesson. A search reaches these within milliseconds.
                        "-XX:Tier4InvocationThreshold=200000",
                        "-XX:Tier4MinInvocationThreshold=20000",
                        "-XX:Tier4CompileThreshold=300000",
                        // The reasons for these three are in java.options.
                        "-XX:+VerifySharedSpaces",
                        "-XX:+UnlockDiagnosticVMOptions",
                        "-XX:-AOTAdapterCaching",
                        "--add-opens=jdk.jshell/jdk.jshell=ALL-UNNAMED",
                        "--module-path=" + javaFx(),
                        "--add-modules=javafx.controls",
                        "--enable-native-access=javafx.graphics,ALL-UNNAMED",
                        "--sun-misc-unsafe-memory-access=allow",
                        "-Dstdin.encoding=UTF-8",
                        // Code that formats a number or changes a letter's case must give one
                        // result in the lesson, on the learner's computer and on the teacher's.
                        "-Duser.language=en",
                        "-Duser.country=US",
                        "-Dprism.order=sw"));
        if (Files.exists(cache()) && home(Launch.class).endsWith(".jar")) {
            // A cache that does not fit this JVM is ignored, and must not say so in a cell's
            // output.
            command.addAll(List.of("-XX:AOTCache=" + cache(), "-Xlog:disable"));
        }
        if (!windows || !hasDisplay()) {
            command.add("-Dglass.platform=Headless");
        }
        command.addAll(
                List.of("-cp", kit(), WorkerMain.class.getName(), secret, scratch.toString()));
        return command;
    }

    /** The same with JUnit, for a worker that runs tests. */
    static List<String> testCommand(String secret, Path scratch) {
        List<String> command = command(secret, scratch, false);
        int path = command.indexOf("-cp");
        command.set(path + 1, kit() + File.pathSeparator + jUnit());
        // Tests are short, so the optimising compiler would cost more than it wins. And a test that
        // fills the memory is told at which line.
        command.addAll(path, List.of("-XX:TieredStopAtLevel=1", "-XX:-ExitOnOutOfMemoryError"));
        // Stacks count against the sandbox's memory. The tests' thread sets its own.
        command.add(path, "-Xss8m");
        return command;
    }

    /** The kit's classes, and the one library that they need in a worker: to read puzzle files. */
    static String kit() {
        return home(Launch.class) + File.pathSeparator + home(UniversalDetector.class);
    }

    /** One class from each of JUnit's jars. */
    static String jUnit() {
        return Stream.of(
                        org.junit.jupiter.api.Test.class,
                        org.junit.jupiter.params.ParameterizedTest.class,
                        org.junit.jupiter.engine.Constants.class,
                        org.junit.platform.commons.JUnitException.class,
                        org.junit.platform.engine.TestSource.class,
                        org.junit.platform.launcher.Launcher.class,
                        org.opentest4j.ValueWrapper.class,
                        org.apiguardian.api.API.class)
                .map(Launch::home)
                .distinct()
                .collect(Collectors.joining(File.pathSeparator));
    }

    static Path cache() {
        String folder = System.getProperty(CACHE_FOLDER, "");
        return folder.isEmpty()
                ? Path.of(home(Launch.class)).resolveSibling("worker.aot")
                : Path.of(folder, "worker.aot");
    }

    /** What cells are compiled against. */
    static String cellClassPath() {
        return home(Launch.class) + File.pathSeparator + javaFx();
    }

    /** Classes that are quick to load and start nothing, one from each of JavaFX's three jars. */
    static String javaFx() {
        return Stream.of(
                        javafx.beans.Observable.class,
                        javafx.geometry.Pos.class,
                        javafx.scene.control.ContentDisplay.class)
                .map(Launch::home)
                .collect(Collectors.joining(File.pathSeparator));
    }

    private static String home(Class<?> of) {
        try {
            return Path.of(of.getProtectionDomain().getCodeSource().getLocation().toURI())
                    .toString();
        } catch (URISyntaxException e) {
            throw new IllegalStateException("cannot tell where " + of + " is", e);
        }
    }
}
