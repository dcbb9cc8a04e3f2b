package backtrack.drill;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The files of the Debian package.
 *
 * @param home one drill's own folder, which is also the kit's home and holds its temporary files
 */
record UnpackedKit(Path folder, Path home) {
    private static final Path TEST_CLASSES =
            Path.of(System.getProperty("drill.classes", "target/test-classes")).toAbsolutePath();

    /** Gives the kit's folder, as the package would install it. */
    static Path unpack(Path deb, Path into) throws IOException, InterruptedException {
        MeasuredCommand dpkg =
                MeasuredCommand.running(
                        new ProcessBuilder(
                                "dpkg-deb", "--extract", deb.toString(), into.toString()));
        if (dpkg.status() != 0) {
            throw new IOException("Cannot unpack " + deb + ": " + dpkg);
        }
        return into.resolve("opt/backtrack/lib/app").toRealPath();
    }

    Path temporary() throws IOException {
        return Files.createDirectories(home.resolve("tmp"));
    }

    Path java() {
        return folder.resolveSibling("runtime/bin/java");
    }

    /** The launcher, as a user would start it. */
    ProcessBuilder command(String... args) throws IOException {
        ProcessBuilder command = atHome(List.of(folder.resolve("backtrack").toString()), args);
        command.environment()
                .put("JDK_JAVA_OPTIONS", "\"" + String.join("\" \"", folders()) + "\"");
        return command;
    }

    MeasuredCommand run(String... args) throws IOException, InterruptedException {
        return MeasuredCommand.running(command(args));
    }

    /** A drill's class in the kit's runtime, with the kit's jars, on JavaFX's headless platform. */
    ProcessBuilder inside(Class<?> main, String... args) throws IOException {
        return inside(main.getName(), args);
    }

    ProcessBuilder inside(String main, String... args) throws IOException {
        Path lib = folder.resolve("lib");
        List<String> java = new ArrayList<>(List.of(java().toString()));
        java.add("@" + lib.resolve("java.options"));
        java.addAll(folders());
        java.addAll(
                List.of(
                        "--module-path=" + lib.resolve("javafx"),
                        "-Dglass.platform=Headless",
                        "-Dprism.order=sw",
                        "-cp",
                        lib + "/*" + File.pathSeparator + TEST_CLASSES,
                        main));
        return atHome(java, args);
    }

    private List<String> folders() throws IOException {
        return List.of("-Duser.home=" + home, "-Djava.io.tmpdir=" + temporary());
    }

    private ProcessBuilder atHome(List<String> start, String... args) {
        ProcessBuilder command =
                new ProcessBuilder(Stream.concat(start.stream(), Stream.of(args)).toList());
        Map<String, String> environment = command.environment();
        environment.keySet().retainAll(List.of("PATH"));
        environment.put("HOME", home.toString());
        environment.put("LANG", "C.UTF-8");
        // Its process would outlive the command that starts it, and be counted.
        environment.put("BACKTRACK_WARM_UP", "off");
        return command.directory(home.toFile());
    }

    /** Gives the kit's processes ten seconds to end, then kills and counts those that have not. */
    int outlivers() throws InterruptedException {
        Instant deadline = Instant.now().plusSeconds(10);
        while (!processes().isEmpty() && Instant.now().isBefore(deadline)) {
            Thread.sleep(50);
        }
        List<ProcessHandle> left = processes();
        left.forEach(ProcessHandle::destroyForcibly);
        return left.size();
    }

    /** Only this run of the drills knows where its runtime is. */
    private List<ProcessHandle> processes() {
        return ProcessHandle.allProcesses()
                .filter(it -> it.info().command().orElse("").equals(java().toString()))
                .toList();
    }
}
