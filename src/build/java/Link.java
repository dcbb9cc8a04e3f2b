import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** Makes the archive's Java runtime out of the JDK that runs this. */
final class Link {
    /** All of Java SE, since a learner's code may use any of it, and what the kit adds to that. */
    private static final String MODULES =
            "java.se,jdk.charsets,jdk.compiler,jdk.jshell,jdk.localedata,jdk.management,"
                    + "jdk.unsupported,jdk.zipfs";

    private Link() {}

    /** Takes the folder to make. One that this JDK made before is kept. */
    public static void main(String[] args) throws IOException, InterruptedException {
        Path runtime = Path.of(args[0]);
        Path stamp = Path.of(args[0] + ".txt");
        String recipe = System.getProperty("java.home") + " " + Runtime.version() + " " + MODULES;
        if (Files.isDirectory(runtime)
                && Files.exists(stamp)
                && Files.readString(stamp).equals(recipe)) {
            return;
        }
        Files.deleteIfExists(stamp);
        delete(runtime);
        Optional<String> fault = link(runtime);
        if (fault.isPresent()) {
            System.err.printf(
                    """
                    The JDK in %s cannot make a Java runtime for the archive: %s
                    Install its jmods package, or build with Eclipse Temurin 25.
                    To build the kit without the archives, run "./backtrack" or "mvn verify".
                    """,
                    System.getProperty("java.home"), fault.get());
            System.exit(1);
        }
        // The JDK's shared classes, for the starts before the kit has caches of its own. jlink's
        // option for this writes four variants, of which one is used.
        new ProcessBuilder(runtime.resolve("bin/java").toString(), "-Xshare:dump", "-Xlog:disable")
                .inheritIO()
                .start()
                .waitFor();
        Files.writeString(stamp, recipe);
    }

    private static Optional<String> link(Path runtime) {
        Optional<ToolProvider> jlink = ToolProvider.findFirst("jlink");
        if (jlink.isEmpty()) {
            return Optional.of("it has no jlink.");
        }
        StringWriter said = new StringWriter();
        PrintWriter out = new PrintWriter(said, true);
        String[] options = {
            "--add-modules", MODULES, "--no-header-files", "--no-man-pages", "--output=" + runtime
        };
        return jlink.get().run(out, out, options) == 0
                ? Optional.empty()
                : Optional.of(said.toString().lines().findFirst().orElse("jlink failed."));
    }

    static void delete(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> all = Files.walk(folder)) {
                for (Path path : all.sorted(Comparator.reverseOrder()).toList()) {
                    // Windows does not delete a read-only file.
                    path.toFile().setWritable(true);
                    Files.delete(path);
                }
            }
        }
    }
}
