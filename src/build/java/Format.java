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
        Path list = Path.of("target", "tools", "sources.txt");
        try (Stream<Path> files = Files.walk(Path.of("src"))) {
            Files.write(
                    list,
                    files.filter(file -> file.toString().endsWith(".java"))
                            .filter(file -> file.getName(2).toString().equals("java"))
                            .map(Path::toString)
                            .toList());
        }
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command =
                new ArrayList<>(List.of(java, "-XX:TieredStopAtLevel=1", "-jar", args[0]));
        command.add("--aosp");
        command.addAll(
                args[1].equals("fix")
                        ? List.of("--replace")
                        : List.of("--dry-run", "--set-exit-if-changed"));
        command.add("@" + list);
        int status = new ProcessBuilder(command).inheritIO().start().waitFor();
        if (status != 0) {
            System.err.println("To format the files above: mvn process-sources -Dformat.mode=fix");
        }
        System.exit(status);
    }
}
