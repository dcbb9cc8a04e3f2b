import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Hands every Java source to google-java-format, which takes files but not folders. */
final class Format {
    private Format() {}

    /** Takes the formatter's jar, then {@code check} or {@code fix}. */
    public static void main(String[] args) throws IOException, InterruptedException {
        List<String> mode =
                args[1].equals("fix")
                        ? List.of("--replace")
                        : List.of("--dry-run", "--set-exit-if-changed");
        int status =
                format(
                        args[0],
                        mode,
                        "src/build/java",
                        "src/main/java",
                        "src/test/java",
                        "solutions",
                        "checks");
        // A starter imports what the learner is going to need.
        List<String> forStarters = new ArrayList<>(mode);
        forStarters.add("--skip-removing-unused-imports");
        status = Math.max(status, format(args[0], forStarters, "exercises"));
        if (status != 0) {
            System.err.println("To format the files above: mvn process-sources -Dformat.mode=fix");
        }
        System.exit(status);
    }

    private static int format(String jar, List<String> options, String... folders)
            throws IOException, InterruptedException {
        List<String> sources = new ArrayList<>();
        for (String folder : folders) {
            try (Stream<Path> files = Files.walk(Path.of(folder))) {
                files.map(Path::toString).filter(it -> it.endsWith(".java")).forEach(sources::add);
            }
        }
        Path list = Files.write(Path.of("target", "tools", "sources.txt"), sources);
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command =
                new ArrayList<>(List.of(java, "-XX:TieredStopAtLevel=1", "-jar", jar, "--aosp"));
        command.addAll(options);
        command.add("@" + list);
        return new ProcessBuilder(command).inheritIO().start().waitFor();
    }
}
