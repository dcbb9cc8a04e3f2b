package backtrack.platform;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A temporary folder for recordings, fonts or pages, named after the process that owns it. It is
 * deleted when that process ends, even by Ctrl+C. If the process is killed its workers delete it,
 * and if they are killed too, the next run does.
 */
public final class ScratchFolder implements AutoCloseable {
    private static final String PREFIX = "backtrack-recordings-";
    private static final Pattern OWNER = Pattern.compile(PREFIX + "(\\d{1,18})-\\d+");

    private final Path folder;
    private final AtomicInteger files = new AtomicInteger();
    private final Thread atExit;

    public ScratchFolder() {
        try {
            folder = Files.createTempDirectory(PREFIX + ProcessHandle.current().pid() + "-");
        } catch (IOException e) {
            throw new UncheckedIOException(
                    "Recordings need a temporary folder, and none could be made in "
                            + System.getProperty("java.io.tmpdir"),
                    e);
        }
        atExit = new Thread(() -> delete(folder));
        try {
            Runtime.getRuntime().addShutdownHook(atExit);
        } catch (IllegalStateException _) {
            // The process is ending already, so the next run deletes it.
        }
        Thread.startVirtualThread(this::sweep);
    }

    public Path folder() {
        return folder;
    }

    public Path newRecording() {
        return folder.resolve("run-" + files.incrementAndGet() + ".trace");
    }

    private void sweep() {
        try (DirectoryStream<Path> others =
                Files.newDirectoryStream(folder.getParent(), PREFIX + "*")) {
            for (Path other : others) {
                if (!hasLiveOwner(other) && Files.getOwner(other).equals(Files.getOwner(folder))) {
                    delete(other);
                }
            }
        } catch (IOException _) {
            // Left for the next run.
        }
    }

    private static boolean hasLiveOwner(Path folder) {
        Matcher name = OWNER.matcher(folder.getFileName().toString());
        return !name.matches() || ProcessHandle.of(Long.parseLong(name.group(1))).isPresent();
    }

    public static void delete(Path fileOrFolder) {
        try (Stream<Path> all = Files.walk(fileOrFolder)) {
            for (Path path : all.sorted(Comparator.reverseOrder()).toList()) {
                Files.deleteIfExists(path);
            }
        } catch (IOException | UncheckedIOException _) {
            // Someone else is deleting it, or the next run will.
        }
    }

    @Override
    public void close() {
        delete(folder);
        try {
            Runtime.getRuntime().removeShutdownHook(atExit);
        } catch (IllegalStateException _) {
            // The process is ending, and the hook finds nothing left.
        }
    }
}
