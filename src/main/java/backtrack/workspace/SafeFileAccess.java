package backtrack.workspace;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import backtrack.platform.FileReplacement;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;

/** The two things that make saving safe: taking turns, and replacing a file in one step. */
final class SafeFileAccess {
    private static final int LOCK_ATTEMPTS = 200;
    private static final Duration LOCK_PAUSE = Duration.ofMillis(10);

    /** Work on a folder's files. */
    interface Turn {
        void take() throws IOException;
    }

    /** One whose answer is on the disk. */
    interface Question {
        boolean ask() throws IOException;
    }

    private SafeFileAccess() {}

    /**
     * A file lock keeps other processes out. It does nothing between threads, hence synchronized.
     */
    static synchronized void locked(Path folder, Turn turn) throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        try (FileChannel lock = FileChannel.open(folder.resolve(".lock"), CREATE, WRITE)) {
            for (int attempt = 0; lock.tryLock() == null; attempt++) {
                if (attempt == LOCK_ATTEMPTS) {
                    throw new IOException("another copy of backtrack is holding the folder");
                }
                LockSupport.parkNanos(LOCK_PAUSE.toNanos());
            }
            turn.take();
        }
    }

    /** Whenever the power fails, the file is whole: the old one or the new. Needs the lock. */
    static void replace(Path named, byte[] bytes) throws IOException {
        replace(named, bytes, ".tmp", () -> true);
    }

    /** The same with no lock. It asks at the last moment, and says whether it went ahead. */
    static boolean replaceIf(Path named, byte[] bytes, Question mayReplace) throws IOException {
        return replace(named, bytes, "." + UUID.randomUUID() + ".tmp", mayReplace);
    }

    private static boolean replace(
            Path named, byte[] bytes, String draftEnding, Question mayReplace) throws IOException {
        // To replace a link would leave two copies of what it leads to.
        Path file = Files.exists(named) ? named.toRealPath() : named;
        Path draft = file.resolveSibling("." + file.getFileName() + draftEnding);
        try {
            try (FileChannel out = FileChannel.open(draft, CREATE, WRITE, TRUNCATE_EXISTING)) {
                copyPermissions(file, draft);
                Channels.newOutputStream(out).write(bytes);
                out.force(true);
            }
            if (!mayReplace.ask()) {
                return false;
            }
            FileReplacement.move(draft, file);
            return true;
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static void copyPermissions(Path from, Path to) {
        try {
            Files.setPosixFilePermissions(to, Files.getPosixFilePermissions(from));
        } catch (IOException | UnsupportedOperationException _) {
            // The file is new, or its drive has no permissions.
        }
    }
}
