package backtrack.platform;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;

/**
 * A file that a command has claimed, through {@link OverwriteGuard}, and will write. What happens
 * depends on what is there already:
 *
 * <ul>
 *   <li>Nothing, an empty file, or this kind of output just as the kit wrote it: it is replaced.
 *   <li>This kind of output, but edited since or not in the {@link OutputLog}: it is copied to a
 *       backup beside it, and then replaced.
 *   <li>A link, a pipe or a device: the bytes go through it.
 *   <li>Anything else is refused.
 * </ul>
 *
 * Every refusal and failure is an {@link OutputException}, and leaves the old file whole.
 */
public final class OutputFile {
    private static final int MOST_LINKS = 40;

    private final Path file;
    private final OutputKind kind;
    private final Consumer<String> notices;

    OutputFile(Path file, OutputKind kind, Consumer<String> notices) {
        this.file = file;
        this.kind = kind;
        this.notices = notices;
    }

    /** As the user named it. */
    public Path path() {
        return file;
    }

    public void write(String text) {
        write(text.getBytes(UTF_8));
    }

    /** Looks at what is there once more, since it may have changed during the work. */
    public void write(byte[] bytes) {
        write(bytes, Optional.empty());
    }

    /** The same for a file that may be the only copy of someone's work: it is always backed up. */
    public void write(byte[] bytes, Path backups) {
        write(bytes, Optional.of(backups));
    }

    public Path writeHereOrNearby(String text) {
        return writeHereOrNearby(text.getBytes(UTF_8));
    }

    /**
     * For the result of long work. If the file cannot be replaced after all, as when Excel has it
     * open, the bytes go to a new file beside it, or failing that to the system's temporary folder.
     *
     * @return where they went
     */
    public Path writeHereOrNearby(byte[] bytes) {
        try {
            write(bytes);
            return file;
        } catch (OutputException refusal) {
            String name = String.valueOf(file.getFileName());
            Path other = numbered(file.resolveSibling(""), name, "new");
            try {
                new OutputFile(other, kind, notices).write(bytes);
            } catch (OutputException _) {
                other = writeToTemporaryFolder(name, bytes, refusal);
            }
            notices.accept(
                    refusal.getMessage()
                            + " Is it open in another program? The new one is "
                            + other
                            + ".");
            return other;
        }
    }

    private static Path writeToTemporaryFolder(String name, byte[] bytes, OutputException refusal) {
        try {
            return Files.write(Files.createTempDirectory("saved-").resolve(name), bytes);
        } catch (IOException _) {
            throw refusal;
        }
    }

    private void write(byte[] bytes, Optional<Path> backups) {
        try {
            Optional<FileDescriptor> standard = standardStream();
            if (standard.isPresent()) {
                // Opening it again would start at the top of a file that the shell redirected to.
                new FileOutputStream(standard.get()).write(bytes);
            } else if (isStream()) {
                Files.write(file, bytes, WRITE);
            } else {
                Path real = realPath(file);
                boolean edited = needsBackup(real);
                if (backups.isPresent() && Files.exists(real)) {
                    backUp(real, Files.createDirectories(backups.get()));
                } else if (edited && !holds(real, bytes)) {
                    tellOf(backUp(real, folderOf(real)));
                }
                replaceWhole(real, bytes);
                OutputLog.add(real, kind, bytes);
            }
        } catch (IOException e) {
            throw new OutputException(file, e);
        }
    }

    /**
     * Writes with no claim and no backup. It is for a file whose old content the caller has already
     * dealt with, such as one in a workspace that it has merged.
     */
    public static void replace(Path file, byte[] bytes) {
        try {
            replaceWhole(realPath(file), bytes);
        } catch (IOException e) {
            throw new OutputException(file, e);
        }
    }

    /** Fails now if {@link #write} would fail later, as far as that can be known. */
    void check() throws IOException {
        if (standardStream().isPresent()) {
            return;
        }
        Path real = isStream() ? file : realPath(file);
        if (Files.isDirectory(real)) {
            throw new OutputException(file, "it is a folder. Name a file.");
        } else if (Files.exists(real) && !Files.isWritable(real)) {
            throw new AccessDeniedException(file.toString());
        } else if (!isStream()) {
            needsBackup(real);
            Path folder = folderOf(real);
            while (!Files.exists(folder)) {
                folder = folderOf(folder);
            }
            if (!Files.isDirectory(folder)) {
                throw new FileAlreadyExistsException(folder.toString());
            }
            Files.delete(Files.createTempFile(folder, ".", ".part"));
        }
    }

    boolean isStream() throws IOException {
        return (Files.exists(file) && !Files.isRegularFile(file)) || standardStream().isPresent();
    }

    private Optional<FileDescriptor> standardStream() throws IOException {
        if (isAlso("/dev/stdout")) {
            return Optional.of(FileDescriptor.out);
        }
        return isAlso("/dev/stderr") ? Optional.of(FileDescriptor.err) : Optional.empty();
    }

    private boolean isAlso(String device) throws IOException {
        Path other = Path.of(device);
        return Files.exists(file) && Files.exists(other) && Files.isSameFile(file, other);
    }

    /** Refuses a file that is not the kit's own output of this kind. */
    private boolean needsBackup(Path real) throws IOException {
        if (!Files.exists(real) || (Files.isRegularFile(real) && Files.size(real) == 0)) {
            return false;
        } else if (!Files.isRegularFile(real)) {
            throw new OutputException(file, "it is not an ordinary file. Name another.");
        }
        Optional<OutputLog.Entry> logged = OutputLog.find(real);
        boolean unchanged = logged.isPresent() && logged.get().matches(real);
        if (logged.isPresent() && logged.get().kind().equals(kind.name())) {
            return !unchanged;
        } else if (!unchanged && kind.describes(real)) {
            return true;
        }
        String what =
                unchanged
                        ? logged.orElseThrow().kind() + ", not " + kind.name()
                        : "not " + kind.name() + " that backtrack made";
        throw new OutputException(
                file, "the file that is there is " + what + ". Move it, or name another file.");
    }

    private static boolean holds(Path real, byte[] bytes) throws IOException {
        return Files.size(real) == bytes.length && Arrays.equals(Files.readAllBytes(real), bytes);
    }

    private static Path backUp(Path real, Path folder) throws IOException {
        Path backup = numbered(folder, String.valueOf(real.getFileName()), "backup");
        Files.copy(real, backup, StandardCopyOption.COPY_ATTRIBUTES);
        return backup;
    }

    /** A free name that keeps the ending, so that the file opens in the same program. */
    private static Path numbered(Path folder, String name, String word) {
        Path free;
        int number = 1;
        do {
            free =
                    folder.resolve(
                            name.replaceFirst("(\\.[^.]*)?$", "." + word + "-" + number++ + "$0"));
        } while (Files.exists(free, NOFOLLOW_LINKS));
        return free;
    }

    private void tellOf(Path backup) {
        notices.accept(
                "%s may hold changes of yours, so it is kept as %s."
                        .formatted(
                                file,
                                Files.isSymbolicLink(file)
                                        ? backup
                                        : file.resolveSibling(backup.getFileName())));
    }

    /** Writes beside the file and then takes its place, so a full disk leaves the old one whole. */
    private static void replaceWhole(Path real, byte[] bytes) throws IOException {
        Path draft =
                Files.createDirectories(folderOf(real)).resolve("." + UUID.randomUUID() + ".part");
        try {
            try (FileChannel out = FileChannel.open(draft, CREATE_NEW, WRITE)) {
                if (Files.exists(real)
                        && real.getFileSystem().supportedFileAttributeViews().contains("posix")
                        && !Files.getPosixFilePermissions(real)
                                .equals(Files.getPosixFilePermissions(draft))) {
                    Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(real));
                }
                Channels.newOutputStream(out).write(bytes);
                out.force(true);
            }
            FileReplacement.move(draft, real);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Like {@link Path#toRealPath}, but neither the file nor a link's target need exist yet. */
    static Path realPath(Path file) throws IOException {
        return realPath(file.toAbsolutePath(), 0);
    }

    private static Path realPath(Path path, int links) throws IOException {
        if (Files.exists(path)) {
            return path.toRealPath();
        } else if (links > MOST_LINKS) {
            throw new FileSystemException(path.toString(), null, "its links go round in a loop");
        }
        Path plain = realPath(folderOf(path), links).resolve(path.getFileName()).normalize();
        return Files.isSymbolicLink(plain)
                ? realPath(plain.resolveSibling(Files.readSymbolicLink(plain)), links + 1)
                : plain;
    }

    private static Path folderOf(Path path) throws IOException {
        Path folder = path.getParent();
        if (folder == null) {
            throw new NoSuchFileException(path.toString());
        }
        return folder;
    }
}
