package backtrack.classroom.coursework;

import static java.nio.charset.StandardCharsets.UTF_8;

import backtrack.lesson.LessonException;
import backtrack.lesson.TextFile;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/**
 * Some of the files in a folder or a zip, and in the zips inside that. They are read into memory,
 * up to a limit, and no name in a zip ever becomes a path. Links are not followed.
 */
final class Parcel {
    /** One file. Its path has forward slashes, and goes on through a zip as through a folder. */
    static final class Item {
        final String path;
        final FileTime modified;
        final byte[] bytes;

        Item(String path, FileTime modified, byte[] bytes) {
            this.path = path;
            this.modified = modified;
            this.bytes = bytes;
        }

        String name() {
            return path.substring(path.lastIndexOf('/') + 1);
        }

        String text() throws LessonException {
            return TextFile.read(new ByteArrayInputStream(bytes), Names.tidy(name()));
        }
    }

    /** It is over a limit, so no more of it is read. */
    private static final class TooLarge extends IOException {
        TooLarge(String message) {
            super(message);
        }
    }

    private static final int FILE_BYTES = 1 << 20;
    private static final int MOST_BYTES = 64 << 20;
    private static final int MOST_FILES = 50_000;
    private static final int DEEPEST_ZIP = 3;

    /** What systems, builds and the kit leave beside a learner's work. */
    private static final Pattern LITTER =
            Pattern.compile(
                    "(?i)(^|/)(__MACOSX/|\\._|\\.(git|idea|history|trash)/)|/(target|backups)/|^(target|backups)/");

    private final Predicate<String> wanted;
    private final boolean opensZips;
    private final List<Item> items = new ArrayList<>();
    private final List<String> problems = new ArrayList<>();
    private int bytesLeft = MOST_BYTES;
    private int files;

    /** Reads the files whose paths are wanted. What goes wrong is kept in {@link #problems}. */
    Parcel(Path source, Predicate<String> wanted) {
        this(source, wanted, true);
    }

    static Parcel withoutItsZips(Path source, Predicate<String> wanted) {
        return new Parcel(source, wanted, false);
    }

    private Parcel(Path source, Predicate<String> wanted, boolean opensZips) {
        this.wanted = wanted;
        this.opensZips = opensZips;
        try {
            if (Files.isDirectory(source)) {
                folder(source.toRealPath());
            } else if (source.getFileSystem().equals(FileSystems.getDefault())) {
                zip(source, "", 1);
            } else {
                nested("", () -> Files.newInputStream(source), 1);
            }
        } catch (IOException e) {
            problem(String.valueOf(source.getFileName()), e);
        }
    }

    List<Item> items() {
        return items;
    }

    List<String> problems() {
        return problems;
    }

    /** Throws, with this at the end of the message, unless every file was read to its end. */
    void requireWhole(String consequence) {
        items.stream()
                .filter(it -> it.bytes.length > FILE_BYTES)
                .forEach(it -> problem(it.path, new IOException("it is over 1 MB, the limit")));
        if (!problems.isEmpty()) {
            throw new CourseworkException(problems.getFirst() + " " + consequence);
        }
    }

    static boolean isZip(String name) {
        return name.regionMatches(true, name.length() - 4, ".zip", 0, 4);
    }

    private void folder(Path root) throws IOException {
        Files.walkFileTree(
                root,
                new SimpleFileVisitor<>() {
                    @Override
                    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes its) {
                        return LITTER.matcher(name(folder) + "/").find()
                                ? FileVisitResult.SKIP_SUBTREE
                                : FileVisitResult.CONTINUE;
                    }

                    @Override
                    public FileVisitResult visitFile(Path file, BasicFileAttributes its)
                            throws IOException {
                        if (its.isRegularFile()) {
                            take(
                                    name(file),
                                    its.lastModifiedTime(),
                                    () -> Files.newInputStream(file),
                                    0);
                        } else if (wanted.test(name(file))) {
                            problem(
                                    name(file),
                                    new IOException("it is a link or a device, not a file"));
                        }
                        return FileVisitResult.CONTINUE;
                    }

                    @Override
                    public FileVisitResult visitFileFailed(Path file, IOException failure) {
                        problem(name(file), failure);
                        return FileVisitResult.CONTINUE;
                    }

                    private String name(Path file) {
                        return root.relativize(file).toString().replace('\\', '/');
                    }
                });
    }

    private void zip(Path file, String prefix, int depth) throws IOException {
        if (Files.size(file) > MOST_BYTES) {
            throw new TooLarge("it is over 64 MB, the limit");
        }
        try (ZipFile zip = open(file)) {
            if (zip.size() > MOST_FILES) {
                throw tooMany();
            }
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (!entry.isDirectory()) {
                    FileTime time =
                            Objects.requireNonNullElse(
                                    entry.getLastModifiedTime(), FileTime.fromMillis(0));
                    take(
                            prefix + entry.getName().replace('\\', '/'),
                            time,
                            () -> zip.getInputStream(entry),
                            depth);
                }
            }
        } catch (IllegalArgumentException e) {
            throw new IOException("this zip is damaged", e);
        }
    }

    /** Windows names the files in a zip in its old code page. */
    private static ZipFile open(Path file) throws IOException {
        try {
            return new ZipFile(file.toFile(), UTF_8);
        } catch (ZipException _) {
            try {
                return new ZipFile(file.toFile(), Charset.forName("IBM437"));
            } catch (ZipException e) {
                throw new IOException("it is not a zip, or is cut short, or has a password", e);
            }
        }
    }

    private interface Content {
        InputStream open() throws IOException;
    }

    private void take(String path, FileTime modified, Content content, int depth) throws TooLarge {
        if (++files > MOST_FILES) {
            throw tooMany();
        } else if (LITTER.matcher(path).find()) {
            return;
        }
        try {
            if (opensZips && isZip(path)) {
                nested(path + "/", content, depth + 1);
            } else if (wanted.test(path)) {
                // One byte more than is allowed, so that whoever reads it can say that it is too
                // long.
                items.add(new Item(path, modified, read(content, FILE_BYTES + 1)));
            }
        } catch (TooLarge e) {
            throw e;
        } catch (IOException e) {
            problem(path, e);
        }
    }

    private void nested(String prefix, Content content, int depth) throws IOException {
        if (depth > DEEPEST_ZIP) {
            throw new IOException("zips are opened only " + DEEPEST_ZIP + " deep");
        }
        Path copy = Files.createTempFile("backtrack-", ".zip");
        try {
            zip(Files.write(copy, read(content, MOST_BYTES)), prefix, depth);
        } finally {
            Files.deleteIfExists(copy);
        }
    }

    /** Counts what comes out, since the sizes that a zip states can be false. */
    private byte[] read(Content content, int most) throws IOException {
        int allowed = Math.clamp(bytesLeft + 1L, 0, most);
        // What fails half way is charged in full.
        bytesLeft -= allowed;
        try (InputStream in = content.open()) {
            byte[] bytes = in.readNBytes(allowed);
            bytesLeft += allowed - bytes.length;
            if (bytesLeft < 0) {
                throw new TooLarge("it unpacks to over 64 MB, the limit");
            }
            return bytes;
        }
    }

    private static TooLarge tooMany() {
        return new TooLarge("it holds over " + MOST_FILES + " files, the limit");
    }

    private void problem(String path, IOException failure) {
        if (problems.size() < 10) {
            problems.add(Names.tidy(path + ": " + CourseworkException.cause(failure) + "."));
        }
    }
}
