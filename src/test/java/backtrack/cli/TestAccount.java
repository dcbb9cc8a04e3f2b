package backtrack.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** One user's account, with a terminal that is open in one folder. */
public record TestAccount(Path home, Path folder) {
    /** A teacher's course, and what the release that wrote format 1 stored for it. */
    public static final Path FIXTURES =
            Path.of("src/test/resources/backtrack/cli/format-1").toAbsolutePath();

    public static TestAccount at(Path home) throws IOException {
        return new TestAccount(Files.createDirectories(home), home);
    }

    public TestAccount in(Path other) {
        return new TestAccount(home, other);
    }

    public Path workspace() {
        return home.resolve("backtrack-workspace");
    }

    /** A relative path among the arguments would still start at the project's folder. */
    public CommandResult tries(Object... arguments) {
        String oldHome = System.setProperty("user.home", home.toString());
        String oldFolder = System.setProperty("user.dir", folder.toString());
        try {
            return CommandResult.of(arguments);
        } finally {
            System.setProperty("user.home", oldHome);
            System.setProperty("user.dir", oldFolder);
        }
    }

    public CommandResult runs(Object... arguments) {
        CommandResult result = tries(arguments);
        assertThat(result.status()).as(result.err()).isZero();
        return result;
    }

    /** What {@code exercises --json} says of one. */
    public Map<String, Object> exercise(String id, Object... options) throws IOException {
        return runs(Stream.concat(Stream.of("exercises", id, "--json"), Stream.of(options))
                        .toArray())
                .json()
                .getFirst();
    }

    public Path answer(String id, Object... options) throws IOException {
        return Path.of((String) exercise(id, options).get("file"));
    }

    /** The copy's files are new, as after a download. */
    public static Path copy(Path from, Path to) throws IOException {
        for (Path file : files(from)) {
            Path copy = to.resolve(from.relativize(file));
            Files.createDirectories(copy.getParent());
            Files.copy(file, copy, StandardCopyOption.REPLACE_EXISTING);
        }
        return to;
    }

    public static List<Path> files(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(Files::isRegularFile).sorted().toList();
        }
    }

    public static Map<String, String> texts(Path folder) throws IOException {
        Map<String, String> texts = new TreeMap<>();
        for (Path file : files(folder)) {
            texts.put(
                    folder.relativize(file).toString().replace('\\', '/'), Files.readString(file));
        }
        return texts;
    }

    public static Path unzip(Path zip, Path to) throws IOException {
        try (ZipFile open = new ZipFile(zip.toFile())) {
            for (ZipEntry entry : Collections.list(open.entries())) {
                if (!entry.isDirectory()) {
                    Path file = to.resolve(entry.getName());
                    Files.createDirectories(file.getParent());
                    try (InputStream in = open.getInputStream(entry)) {
                        Files.copy(in, file, StandardCopyOption.REPLACE_EXISTING);
                    }
                }
            }
        }
        return to;
    }

    /** On a clock that is so many minutes fast. */
    public static void write(Path file, String text, int minutes) throws IOException {
        Files.createDirectories(file.getParent());
        Files.setLastModifiedTime(
                Files.writeString(file, text),
                FileTime.fromMillis(System.currentTimeMillis() + minutes * 60_000L));
    }
}
