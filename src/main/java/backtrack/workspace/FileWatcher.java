package backtrack.workspace;

import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_DELETE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_MODIFY;

import org.jspecify.annotations.Nullable;

import java.io.IOException;
import java.nio.file.ClosedWatchServiceException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.zip.CRC32;

/**
 * Tells when files have been saved. It goes by what they hold, so it makes no difference whether an
 * editor writes in place, renames or deletes first, and a file need not exist yet. The system's
 * events only make it look sooner: they come late on macOS, and not at all from some drives.
 */
public final class FileWatcher implements AutoCloseable {
    private static final long LOOK_MILLIS = 500;

    /** A save is over once the files have stayed the same for this long. */
    private static final long QUIET_MILLIS = 60;

    private static final long LARGEST_READ = 1 << 20;

    private final Consumer<Set<Path>> saved;
    private final Map<Path, String> known = new HashMap<>();
    private final @Nullable WatchService events = events();
    private volatile boolean closed;

    /**
     * @param saved given the files that changed, on the watcher's thread and one call at a time.
     *     What is saved during a call comes in the next.
     */
    public FileWatcher(Collection<Path> files, Consumer<Set<Path>> saved) {
        this.saved = saved;
        watch(files);
        Thread.ofPlatform().name("watcher").daemon().start(this::work);
    }

    /** Watches these files in place of the earlier ones. */
    public synchronized void watch(Collection<Path> files) {
        known.keySet().retainAll(files);
        for (Path file : files) {
            known.computeIfAbsent(file, FileWatcher::fingerprint);
            try {
                if (events != null) {
                    file.toAbsolutePath()
                            .resolveSibling("")
                            .register(events, ENTRY_CREATE, ENTRY_MODIFY, ENTRY_DELETE);
                }
            } catch (IOException | ClosedWatchServiceException _) {
                // The regular looks will find it.
            }
        }
    }

    private void work() {
        try {
            while (!closed) {
                awaitEvent();
                Map<Path, String> changes = changes();
                Map<Path, String> before = Map.of();
                while (!changes.equals(before) && !closed) {
                    Thread.sleep(QUIET_MILLIS);
                    before = changes;
                    changes = changes();
                }
                if (!changes.isEmpty() && !closed) {
                    accept(changes);
                    saved.accept(new TreeSet<>(changes.keySet()));
                }
            }
        } catch (InterruptedException | ClosedWatchServiceException _) {
            // It has been closed.
        }
    }

    private void awaitEvent() throws InterruptedException {
        if (events == null) {
            Thread.sleep(LOOK_MILLIS);
            return;
        }
        WatchKey key = events.poll(LOOK_MILLIS, TimeUnit.MILLISECONDS);
        if (key != null) {
            // A busy neighbour in the folder must not keep this thread spinning.
            Thread.sleep(QUIET_MILLIS / 2);
            key.pollEvents();
            key.reset();
        }
    }

    private synchronized Map<Path, String> changes() {
        Map<Path, String> changes = new HashMap<>();
        known.forEach(
                (file, old) -> {
                    String now = fingerprint(file);
                    if (!now.equals(old)) {
                        changes.put(file, now);
                    }
                });
        return changes;
    }

    private synchronized void accept(Map<Path, String> changes) {
        changes.forEach(known::replace);
    }

    /** Two quick saves can have the same size and time, so a small file is read. */
    private static String fingerprint(Path file) {
        try {
            if (!Files.isRegularFile(file)) {
                return "absent";
            } else if (Files.size(file) > LARGEST_READ) {
                return Files.size(file) + " at " + Files.getLastModifiedTime(file);
            }
            CRC32 sum = new CRC32();
            sum.update(Files.readAllBytes(file));
            return String.valueOf(sum.getValue());
        } catch (IOException _) {
            return "unreadable";
        }
    }

    private static @Nullable WatchService events() {
        try {
            return FileSystems.getDefault().newWatchService();
        } catch (IOException | UnsupportedOperationException _) {
            return null;
        }
    }

    @Override
    public void close() {
        closed = true;
        try {
            if (events != null) {
                events.close();
            }
        } catch (IOException _) {
            // The thread ends at its next look.
        }
    }
}
