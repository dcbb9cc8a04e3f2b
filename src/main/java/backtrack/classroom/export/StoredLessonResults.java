package backtrack.classroom.export;

import backtrack.lesson.Block;
import backtrack.lesson.Lesson;
import backtrack.lesson.Task;
import backtrack.lesson.TextDigest;
import backtrack.platform.JsonObject;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/**
 * The results of lessons' cells, kept from one export to the next. A lesson has one entry, which
 * holds only for the same cells, kit, Java and time limit. It only saves time, so every failure is
 * a miss.
 */
final class StoredLessonResults {
    private record Entry(String key, Map<String, ExportedCellResult> results)
            implements Serializable {}

    private static final ObjectInputFilter ONLY_RESULTS =
            ObjectInputFilter.Config.createFilter(
                    "backtrack.classroom.export.*;java.util.*;java.lang.*;!*");

    private final Path folder;
    private final String setting;

    StoredLessonResults(Path folder, Duration timeout) {
        this.folder = folder;
        setting = timeout + "\n" + installation();
    }

    /** Results that can be played serve for paper too. */
    Optional<Map<String, ExportedCellResult>> find(Lesson lesson, boolean playable) {
        // Reading to the end is what checks the sum, so that comes before any object is made.
        try (var unzipped = new GZIPInputStream(Files.newInputStream(file(lesson)));
                var in = new ObjectInputStream(new ByteArrayInputStream(unzipped.readAllBytes()))) {
            in.setObjectInputFilter(ONLY_RESULTS);
            return in.readObject() instanceof Entry(String key, var results)
                            && (key.equals(key(lesson, true)) || key.equals(key(lesson, playable)))
                    ? Optional.of(results)
                    : Optional.empty();
        } catch (IOException | ClassNotFoundException _) {
            return Optional.empty();
        }
    }

    void keep(Lesson lesson, boolean playable, Map<String, ExportedCellResult> results) {
        try {
            Path draft = Files.createTempFile(Files.createDirectories(folder), "draft", ".tmp");
            try {
                try (var zipped = new GZIPOutputStream(Files.newOutputStream(draft), 1 << 16);
                        var out = new ObjectOutputStream(zipped)) {
                    out.writeObject(new Entry(key(lesson, playable), Map.copyOf(results)));
                }
                Files.move(draft, file(lesson), StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException _) {
            // The lesson will be run again next time.
        }
    }

    private Path file(Lesson lesson) {
        String place = lesson.file().toAbsolutePath().normalize().toString();
        return folder.resolve(TextDigest.of(place) + ".results");
    }

    /** The prose is no part of it, since pages are always written afresh. */
    private String key(Lesson lesson, boolean playable) {
        List<Object> all = new ArrayList<>(List.of(setting, playable));
        for (Block.Cell cell : lesson.cells()) {
            JsonObject attributes = new JsonObject();
            attributes.putAll(new TreeMap<>(cell.attributes()));
            all.add(
                    List.of(
                            cell.id(),
                            cell.source(),
                            cell.modelSource(),
                            cell.task().map(Task::bounds).orElse(List.of()),
                            cell.meantToFail(),
                            cell.given(),
                            attributes));
        }
        return TextDigest.of(new JsonObject().with("key", all).text());
    }

    /**
     * Changes with any file of the kit's code, and with the Java and the folder that it runs in.
     */
    private static String installation() {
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
                files.sorted()
                        .map(Path::toFile)
                        .forEach(
                                it -> all.append(it + " " + it.length() + " " + it.lastModified()));
            } catch (IOException | UncheckedIOException _) {
                return UUID.randomUUID().toString();
            }
        }
        return TextDigest.of(all.toString());
    }
}
