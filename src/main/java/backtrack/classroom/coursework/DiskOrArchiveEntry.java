package backtrack.classroom.coursework;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;

/** A file or a folder, whether it is on the disk or in an {@link ArchiveReader}. */
sealed interface DiskOrArchiveEntry {
    /** Reads something when it is asked for. */
    interface Reading<T> {
        T get() throws IOException;
    }

    record File(String name, FileTime modified, Reading<InputStream> content)
            implements DiskOrArchiveEntry {}

    record Folder(String name, Reading<List<DiskOrArchiveEntry>> children)
            implements DiskOrArchiveEntry {}

    /** A link or a device, which is never followed. */
    record Link(String name) implements DiskOrArchiveEntry {}

    String name();

    /** What a user named. This one link is followed. */
    static DiskOrArchiveEntry at(Path path) {
        return of(path);
    }

    private static DiskOrArchiveEntry of(Path path, LinkOption... links) {
        String name = String.valueOf(path.getFileName());
        try {
            BasicFileAttributes its = Files.readAttributes(path, BasicFileAttributes.class, links);
            if (its.isDirectory()) {
                return new Folder(name, () -> list(path));
            }
            return its.isRegularFile()
                    ? new File(name, its.lastModifiedTime(), () -> Files.newInputStream(path))
                    : new Link(name);
        } catch (IOException e) {
            return new Folder(
                    name,
                    () -> {
                        throw e;
                    });
        }
    }

    private static List<DiskOrArchiveEntry> list(Path folder) throws IOException {
        try (Stream<Path> all = Files.list(folder)) {
            return all.sorted().map(it -> of(it, LinkOption.NOFOLLOW_LINKS)).toList();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }
}
