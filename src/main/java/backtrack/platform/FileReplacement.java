package backtrack.platform;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongConsumer;

/**
 * Puts a finished draft in a file's place, in one step. Windows refuses that while another program
 * has either open, as antivirus and synced folders do for a moment after each write.
 */
public final class FileReplacement {
    /** The pauses double from 2 ms, so these take about a second in all. */
    private static final int TRIES = 10;

    /** One try. */
    interface Move {
        void make() throws IOException;
    }

    private FileReplacement() {}

    public static void move(Path draft, Path file) throws IOException {
        retry(
                () -> Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE),
                LockSupport::parkNanos);
    }

    static void retry(Move move, LongConsumer pause) throws IOException {
        for (int tries = 1; ; tries++) {
            try {
                move.make();
                return;
            } catch (FileSystemException refusal) {
                if (tries == TRIES || refusal instanceof NoSuchFileException) {
                    throw refusal;
                }
                pause.accept(TimeUnit.MILLISECONDS.toNanos(1L << tries));
            }
        }
    }
}
