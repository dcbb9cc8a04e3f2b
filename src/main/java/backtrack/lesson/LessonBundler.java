package backtrack.lesson;

import backtrack.platform.TextEncoding;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The build step that parses the kit's own lessons, so that opening one needs no Asciidoctor. */
final class LessonBundler {
    private LessonBundler() {}

    /** Takes the folder of lessons, then the folder of compiled classes. */
    public static void main(String[] args) throws IOException, LessonException {
        Path lessons = Path.of(args[0]);
        Path parsed = Path.of(args[1], "backtrack", "lesson", LessonCache.BUNDLED);
        LessonCache cache = new LessonCache(Files.createDirectories(parsed));
        Set<Path> current = new HashSet<>();
        for (Path file :
                Files.isDirectory(lessons) ? Course.in(lessons).files() : List.<Path>of()) {
            try {
                LessonReader.read(file, TextEncoding.DETECTED, cache)
                        .warnings()
                        .forEach(System.err::println);
                current.add(parsed.resolve(LessonCache.key(file, TextFileReader.read(file))));
            } catch (LessonException e) {
                // One broken lesson must not keep a learner from the others.
                System.err.println(e.getMessage());
            }
        }
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(parsed)) {
            for (Path entry : entries) {
                if (!current.contains(entry)) {
                    Files.delete(entry);
                }
            }
        }
    }
}
