package backtrack.classroom.export;

import backtrack.lesson.TextDigest;
import backtrack.platform.FileReplacement;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/**
 * What is kept from one export to the next: the results of a lesson's cells, and its pages. A slot
 * has one entry, which holds only for the same key, kit and Java. It only saves time, so every
 * failure is a miss.
 */
final class ExportCache {
    private record Entry(String key, Serializable value) implements Serializable {}

    private static final ObjectInputFilter ONLY_RESULTS =
            ObjectInputFilter.Config.createFilter(
                    "backtrack.classroom.export.*;java.util.*;java.lang.*;!*");

    /** A lesson that has moved or gone leaves an entry that nothing will replace. */
    private static final Duration KEPT_FOR = Duration.ofDays(60);

    private final Path folder;
    private final String installation = installation();

    ExportCache(Path folder) {
        this.folder = folder;
    }

    /** What a slot holds, if it was kept under any of these keys. */
    <T> Optional<T> find(String slot, List<String> keys, Class<T> type) {
        // Reading to the end is what checks the sum, so that comes before any object is made.
        try (var zipped = Files.newInputStream(file(slot));
                var unzipped = new GZIPInputStream(zipped, 1 << 16);
                var in = new ObjectInputStream(new ByteArrayInputStream(unzipped.readAllBytes()))) {
            in.setObjectInputFilter(ONLY_RESULTS);
            return in.readObject() instanceof Entry entry
                            && keys.stream().anyMatch(it -> entry.key().equals(installation + it))
                    ? Optional.of(entry.value()).filter(type::isInstance).map(type::cast)
                    : Optional.empty();
        } catch (IOException | ClassNotFoundException _) {
            return Optional.empty();
        }
    }

    void keep(String slot, String key, Serializable value) {
        try {
            Path draft = Files.createTempFile(Files.createDirectories(folder), "draft", ".tmp");
            try {
                try (var zipped = new GZIPOutputStream(Files.newOutputStream(draft), 1 << 16);
                        var out = new ObjectOutputStream(zipped)) {
                    out.writeObject(new Entry(installation + key, value));
                }
                FileReplacement.move(draft, file(slot));
            } finally {
                Files.deleteIfExists(draft);
            }
            removeOldEntries();
        } catch (IOException | UncheckedIOException _) {
            // It will be made again next time.
        }
    }

    private void removeOldEntries() throws IOException {
        Instant oldest = Instant.now().minus(KEPT_FOR);
        try (Stream<Path> all = Files.list(folder)) {
            for (Path file : all.toList()) {
                if (String.valueOf(file.getFileName()).matches("\\p{XDigit}{64}\\.export")
                        && Files.getLastModifiedTime(file).toInstant().isBefore(oldest)) {
                    Files.deleteIfExists(file);
                }
            }
        }
    }

    private Path file(String slot) {
        return folder.resolve(TextDigest.of(slot) + ".export");
    }

    /**
     * Changes with any file of the kit's code, and with the Java and the folder that it runs in.
     */
    private static String installation() {
        long started = ManagementFactory.getRuntimeMXBean().getStartTime();
        StringBuilder all = new StringBuilder();
        for (String name : List.of("java.home", "java.runtime.version", "os.name", "user.dir")) {
            all.append(System.getProperty(name)).append('\n');
        }
        String code =
                System.getProperty("java.class.path", "")
                        + File.pathSeparator
                        + System.getProperty("jdk.module.path", "");
        for (String entry : code.split(File.pathSeparator, -1)) {
            if (entry.isEmpty() || !new File(entry).exists()) {
                continue;
            }
            try (Stream<Path> files = Files.walk(Path.of(entry), FileVisitOption.FOLLOW_LINKS)) {
                for (File file : files.sorted().map(Path::toFile).filter(File::isFile).toList()) {
                    if (file.lastModified() > started) {
                        // The code that is running is no longer the code on the disk.
                        return UUID.randomUUID().toString();
                    }
                    all.append(file + " " + file.length() + " " + file.lastModified() + "\n");
                }
            } catch (IOException | UncheckedIOException _) {
                return UUID.randomUUID().toString();
            }
        }
        return TextDigest.of(all.toString());
    }
}
