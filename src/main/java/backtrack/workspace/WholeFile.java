package backtrack.workspace;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/** Saves a file that the user named, outside the workspace and so with no lock. */
public final class WholeFile {
    private WholeFile() {}

    /** Writes beside the file and then takes its place, so a full disk leaves the old one whole. */
    public static void replace(Path file, byte[] bytes) throws IOException {
        Path draft = file.resolveSibling("." + UUID.randomUUID() + ".part");
        try {
            Files.write(draft, bytes, StandardOpenOption.CREATE_NEW);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** The same, but a link is followed, a pipe is fed and a read-only file is refused. */
    public static void write(Path file, byte[] bytes) throws IOException {
        if (!Files.exists(file)) {
            replace(file, bytes);
        } else if (Files.isRegularFile(file) && Files.isWritable(file)) {
            replace(file.toRealPath(), bytes);
        } else {
            Files.write(file, bytes);
        }
    }
}
