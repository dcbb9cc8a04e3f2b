package backtrack.lesson;

import backtrack.platform.CacheFolder;
import backtrack.platform.FileReplacement;
import backtrack.platform.TextEncoding;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32;

/**
 * Parsed lessons, by content: first those that the build put beside these classes, then those in a
 * folder. It only saves time, so every failure is a miss.
 */
record LessonCache(Path folder) {
    static final String BUNDLED = "parsed";

    /** The classes whose code decides what an entry holds. Naming them does not load them. */
    private static final List<String> READER =
            List.of(
                    "AsciidocParser",
                    "BlockBuilder",
                    "CodeBlocks",
                    "TaskBox",
                    "TaskMarks",
                    "TaskLineOrder",
                    "LearnerView",
                    "/backtrack/syntax/JavaLexer",
                    "TableCellPositions",
                    "ListNumbering",
                    "InlineSpanReader",
                    "LessonIncludes",
                    "IncludeExcerpt",
                    "LessonFolder",
                    "DiagramBlocks",
                    "Prediction",
                    "LessonLinks",
                    "/backtrack/run/RunView",
                    "diagram/DiagramLine",
                    "diagram/BoardDiagramReader",
                    "diagram/BoardSquareSelection",
                    "diagram/TreeDiagramReader",
                    "diagram/BoxDiagramReader",
                    "EmbeddedPicture",
                    "UnshownMarkup",
                    "SvgFigure",
                    "CacheEntry");

    private static final long READER_VERSION = readerVersion();

    static LessonCache ofUser() {
        return new LessonCache(CacheFolder.path());
    }

    static String key(Path file, String text) {
        return TextDigest.of(READER_VERSION + "\n" + file.getFileName() + "\n" + text) + ".lesson";
    }

    Optional<Lesson> find(String key, Path file, TextEncoding encoding) {
        LessonFolder used = LessonFolder.of(file, encoding);
        try (InputStream in = LessonCache.class.getResourceAsStream(BUNDLED + "/" + key)) {
            Optional<Lesson> bundled =
                    in == null ? Optional.empty() : CacheEntry.read(in.readAllBytes(), file, used);
            return bundled.isPresent()
                    ? bundled
                    : CacheEntry.read(Files.readAllBytes(folder.resolve(key)), file, used);
        } catch (IOException _) {
            return Optional.empty();
        }
    }

    void keep(String key, Lesson lesson, LessonFolder used) {
        if (used.hasEmbeddedPictures()) {
            // Its entry would name files that only reading it makes.
            return;
        }
        try {
            Path draft = Files.createTempFile(Files.createDirectories(folder), "draft", ".tmp");
            try {
                Files.write(draft, CacheEntry.bytes(lesson, used));
                FileReplacement.move(draft, folder.resolve(key));
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException _) {
            // The lesson will be parsed again next time.
        }
    }

    /** Changes with the reader's code, so nobody has to remember to raise a number. */
    private static long readerVersion() {
        CRC32 sum = new CRC32();
        for (String name : READER) {
            try (InputStream in = LessonCache.class.getResourceAsStream(name + ".class")) {
                if (in == null) {
                    throw new IllegalStateException("The reader has no class " + name);
                }
                sum.update(in.readAllBytes());
            } catch (IOException _) {
                return System.nanoTime();
            }
        }
        return sum.getValue();
    }
}
