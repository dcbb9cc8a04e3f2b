package backtrack.classroom.coursework;

import backtrack.classroom.coursework.ArchiveReader.TooLarge;
import backtrack.platform.FileFailures;
import backtrack.workspace.WorkFile;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Some of the files in a folder or an archive, and in the archives inside that. They are read into
 * memory, up to a limit. Links are not followed.
 */
final class NestedFileCollector {
    private static final int FILE_BYTES = WorkFile.MOST_BYTES;
    private static final int MOST_BYTES = 64 << 20;
    private static final int MOST_FILES = 50_000;
    private static final int DEEPEST_ZIP = 3;
    private static final String LINK = "it is a link or a device, not a file";

    /** What systems, builds and the kit leave beside a learner's work. */
    private static final Pattern LITTER =
            Pattern.compile(
                    "(?i)(^|/)(__MACOSX/|\\._|\\.(git|idea|history|trash)/)|/(target|backups)/|^(target|backups)/");

    private final Predicate<String> wanted;
    private final List<WorkFile> items = new ArrayList<>();
    private final List<String> others = new ArrayList<>();
    private final List<String> problems = new ArrayList<>();
    private long bytesLeft = MOST_BYTES;
    private int files;

    /** Reads the files whose paths are wanted. What goes wrong is kept in {@link #problems}. */
    NestedFileCollector(Path source, Predicate<String> wanted) {
        this(DiskOrArchiveEntry.at(source), wanted, true);
    }

    /** The same, but a file need not be an archive. */
    static NestedFileCollector of(DiskOrArchiveEntry source, Predicate<String> wanted) {
        return new NestedFileCollector(source, wanted, isArchive(source));
    }

    private NestedFileCollector(
            DiskOrArchiveEntry source, Predicate<String> wanted, boolean packed) {
        this.wanted = wanted;
        try {
            switch (source) {
                case DiskOrArchiveEntry.Folder folder -> folder(folder, "", 0);
                case DiskOrArchiveEntry.File file when packed -> archive(file, "", 1);
                case DiskOrArchiveEntry.File file -> take(file, file.name(), 0);
                case DiskOrArchiveEntry.Link _ -> throw new IOException(LINK);
            }
        } catch (IOException e) {
            problem(source.name(), e);
        }
    }

    /** By its name, or else by its first bytes. An Office file is a zip too, but holds no work. */
    static boolean isArchive(DiskOrArchiveEntry node) {
        if (!(node instanceof DiskOrArchiveEntry.File file)
                || file.name().matches("(?is).*\\.(xlsx|docx|pptx|od[stp]|pages|numbers)")) {
            return false;
        }
        try (InputStream in = file.content().get()) {
            return ArchiveReader.hasItsEnding(file.name())
                    || Arrays.equals(in.readNBytes(3), new byte[] {'P', 'K', 3});
        } catch (IOException _) {
            return ArchiveReader.hasItsEnding(file.name());
        }
    }

    /** False for a path that is passed over, or opened as an archive. */
    static boolean readsAsAFile(String path) {
        return !LITTER.matcher(path).find() && !ArchiveReader.hasItsEnding(path);
    }

    /** The paths of the files that were not wanted. */
    List<String> others() {
        return others;
    }

    /** A path has forward slashes, and goes on through a zip as through a folder. */
    List<WorkFile> items() {
        return items;
    }

    List<String> problems() {
        return problems;
    }

    /** Throws, with this at the end of the message, unless every file was read to its end. */
    void requireWhole(String consequence) {
        items.stream()
                .filter(it -> it.bytes().length > FILE_BYTES)
                .forEach(it -> problem(it.path(), new IOException("it is over 1 MB, the limit")));
        if (!problems.isEmpty()) {
            throw new CourseworkException(problems.getFirst() + " " + consequence);
        }
    }

    private void folder(DiskOrArchiveEntry.Folder folder, String prefix, int depth)
            throws IOException {
        for (DiskOrArchiveEntry child : folder.children().get()) {
            take(child, prefix + child.name(), depth);
        }
    }

    private void take(DiskOrArchiveEntry node, String path, int depth) throws TooLarge {
        if (LITTER.matcher(node instanceof DiskOrArchiveEntry.Folder ? path + "/" : path).find()) {
            return;
        } else if (++files > MOST_FILES) {
            throw new TooLarge("it holds over " + MOST_FILES + " files, the limit");
        }
        try {
            switch (node) {
                case DiskOrArchiveEntry.Folder folder -> folder(folder, path + "/", depth);
                case DiskOrArchiveEntry.File file when ArchiveReader.hasItsEnding(path) ->
                        archive(file, path + "/", depth + 1);
                case DiskOrArchiveEntry.File file when wanted.test(path) ->
                        items.add(new WorkFile(path, file.modified(), read(file)));
                case DiskOrArchiveEntry.Link _ when wanted.test(path) ->
                        throw new IOException(LINK);
                default -> others.add(path);
            }
        } catch (TooLarge e) {
            throw e;
        } catch (IOException e) {
            problem(path, e);
        }
    }

    private void archive(DiskOrArchiveEntry.File file, String prefix, int depth)
            throws IOException {
        if (depth > DEEPEST_ZIP) {
            throw new IOException("zips are opened only " + DEEPEST_ZIP + " deep");
        }
        try (ArchiveReader archive = new ArchiveReader(file, this::charge)) {
            folder(archive.top(), prefix, depth);
        }
    }

    /** One byte more than is allowed, so that whoever reads it can say that it is too long. */
    private byte[] read(DiskOrArchiveEntry.File file) throws IOException {
        // What fails half way is charged in full.
        int charged = FILE_BYTES;
        try (InputStream in = file.content().get()) {
            byte[] bytes = in.readNBytes(FILE_BYTES + 1);
            charged = bytes.length;
            return bytes;
        } finally {
            charge(charged);
        }
    }

    /** Counts what comes out, since the sizes that a zip states can be false. */
    private void charge(long bytes) throws TooLarge {
        bytesLeft -= bytes;
        if (bytesLeft < 0) {
            throw new TooLarge("it unpacks to over 64 MB, the limit");
        }
    }

    private void problem(String path, IOException failure) {
        if (problems.size() < 10) {
            problems.add(LearnerNames.tidy(path + ": " + FileFailures.cause(failure) + "."));
        }
    }
}
