package backtrack.kernel.client;

import backtrack.kernel.protocol.ClassPaths;
import backtrack.kernel.protocol.WorkerSettings;
import backtrack.platform.JavaArguments;
import backtrack.platform.KitFolder;
import backtrack.platform.OperatingSystem;
import backtrack.platform.ScratchFolder;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The command that starts a worker: this JVM's Java, the kit's classes, JavaFX and JUnit. */
public final class WorkerCommandLine {

    /** By name, so that none of the worker's code is loaded on this side. */
    private static final String MAIN_CLASS = "backtrack.kernel.worker.WorkerMain";

    static final Path HERE = Path.of("");

    private WorkerCommandLine() {}

    /** Whether a window can be put on a screen. */
    public static boolean hasDisplay() {
        return !"Headless".equals(System.getProperty("glass.platform"))
                && (OperatingSystem.CURRENT != OperatingSystem.LINUX
                        || !System.getenv().getOrDefault("DISPLAY", "").isEmpty());
    }

    public static Path java() {
        return Path.of(System.getProperty("java.home"), "bin", "java");
    }

    /** A worker for cells, which runs where the kit does. */
    static ProcessBuilder forCells(String secret, Path scratch, boolean windows) {
        return process(command(secret, JavaArguments.in(HERE), windows), scratch, HERE);
    }

    /** A worker that compiles one program, runs it in a folder and ends. */
    static ProcessBuilder forProgram(String secret, Path scratch, Path folder) {
        List<String> command = command(secret, JavaArguments.in(folder), false);
        // Either would have javac optimised after its work is done, on the core that reads the run.
        command.addAll(
                command.indexOf("-cp"),
                List.of("-XX:-AOTReplayTraining", "-XX:Tier4BackEdgeThreshold=400000"));
        return process(command, scratch, folder);
    }

    static ProcessBuilder process(List<String> command, Path scratch, Path folder) {
        ProcessBuilder process =
                new ProcessBuilder(command).directory(folder.equals(HERE) ? null : folder.toFile());
        process.environment()
                .put(WorkerSettings.SCRATCH_VARIABLE, scratch.toAbsolutePath().toString());
        return process;
    }

    static List<String> command(String secret, JavaArguments paths, boolean windows) {
        List<String> command = new ArrayList<>();
        command.add(java().toString());
        command.addAll(
                List.of(
                        "-Xmx" + WorkerSettings.HEAP_MEGABYTES + "m",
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
                        // The recorder reads a collection's fields to find where it changed.
                        "--add-opens=java.base/java.util=ALL-UNNAMED",
                        "--module-path=" + paths.spellAll(ClassPaths.javaFx()),
                        "--add-modules=javafx.controls",
                        "--enable-native-access=javafx.graphics,ALL-UNNAMED",
                        "--sun-misc-unsafe-memory-access=allow",
                        "-Dstdin.encoding=UTF-8",
                        // Code that formats a number or changes a letter's case must give one
                        // result in the lesson, on the learner's computer and on the teacher's.
                        "-Duser.language=en",
                        "-Duser.country=US",
                        "-Dprism.order=sw"));
        if (Files.exists(cache()) && ClassPaths.ownClasses().endsWith(".jar")) {
            // A cache that does not fit this JVM is ignored, and must not say so in a cell's
            // output.
            paths.trySpelling(cache())
                    .ifPresent(
                            it -> command.addAll(List.of("-XX:AOTCache=" + it, "-Xlog:disable")));
        }
        if (!windows || !hasDisplay()) {
            command.add("-Dglass.platform=Headless");
        }
        command.addAll(
                List.of(
                        "-cp",
                        paths.spellAll(ClassPaths.kit() + File.pathSeparator + ClassPaths.jUnit()),
                        MAIN_CLASS,
                        secret));
        return command;
    }

    /** The command for a worker that runs tests. */
    static List<String> testCommand(String secret, JavaArguments paths) {
        List<String> command = command(secret, paths, false);
        int path = command.indexOf("-cp");

        // Tests are short, so the optimising compiler would cost more than it wins. And a test that
        // fills the memory is told at which line.
        command.addAll(path, List.of("-XX:TieredStopAtLevel=1", "-XX:-ExitOnOutOfMemoryError"));
        // Stacks count against the sandbox's memory. The tests' thread sets its own.
        command.add(path, "-Xss8m");
        return command;
    }

    static Path cache() {
        return KitFolder.startCaches().resolve("worker.aot");
    }

    /**
     * Has the JDK write the cache of loaded classes and profiles with which workers start faster.
     */
    public static void writeCache() throws IOException, InterruptedException {
        try (ScratchFolder scratch = new ScratchFolder()) {
            List<String> command = command(WorkerSettings.TRAINING, JavaArguments.in(HERE), false);
            command.removeIf(option -> option.startsWith("-XX:AOTCache="));
            command.add(1, "-XX:AOTCacheOutput=" + JavaArguments.in(HERE).spell(cache()));
            process(command, scratch.folder(), HERE).inheritIO().start().waitFor();
        }
    }
}
