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
final class CollectedFiles {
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
    CollectedFiles(Path source, Predicate<String> wanted) {
        this(FileNode.at(source), wanted, true);
    }

    /** The same, but a file need not be an archive. */
    static CollectedFiles of(FileNode source, Predicate<String> wanted) {
        return new CollectedFiles(source, wanted, isArchive(source));
    }

    private CollectedFiles(FileNode source, Predicate<String> wanted, boolean packed) {
        this.wanted = wanted;
        try {
            switch (source) {
                case FileNode.Folder folder -> folder(folder, "", 0);
                case FileNode.File file when packed -> archive(file, "", 1);
                case FileNode.File file -> take(file, file.name(), 0);
                case FileNode.Link _ -> throw new IOException(LINK);
            }
        } catch (IOException e) {
            problem(source.name(), e);
        }
    }

    /** By its name, or else by its first bytes. An Office file is a zip too, but holds no work. */
    static boolean isArchive(FileNode node) {
        if (!(node instanceof FileNode.File file)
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

    private void folder(FileNode.Folder folder, String prefix, int depth) throws IOException {
        for (FileNode child : folder.children().get()) {
            take(child, prefix + child.name(), depth);
        }
    }

    private void take(FileNode node, String path, int depth) throws TooLarge {
        if (LITTER.matcher(node instanceof FileNode.Folder ? path + "/" : path).find()) {
            return;
        } else if (++files > MOST_FILES) {
            throw new TooLarge("it holds over " + MOST_FILES + " files, the limit");
        }
        try {
            switch (node) {
                case FileNode.Folder folder -> folder(folder, path + "/", depth);
                case FileNode.File file when ArchiveReader.hasItsEnding(path) ->
                        archive(file, path + "/", depth + 1);
                case FileNode.File file when wanted.test(path) ->
                        items.add(new WorkFile(path, file.modified(), read(file)));
                case FileNode.Link _ when wanted.test(path) -> throw new IOException(LINK);
                default -> others.add(path);
            }
        } catch (TooLarge e) {
            throw e;
        } catch (IOException e) {
            problem(path, e);
        }
    }

    private void archive(FileNode.File file, String prefix, int depth) throws IOException {
        if (depth > DEEPEST_ZIP) {
            throw new IOException("zips are opened only " + DEEPEST_ZIP + " deep");
        }
        try (ArchiveReader archive = new ArchiveReader(file, this::charge)) {
            folder(archive.top(), prefix, depth);
        }
    }

    /** One byte more than is allowed, so that whoever reads it can say that it is too long. */
    private byte[] read(FileNode.File file) throws IOException {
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
