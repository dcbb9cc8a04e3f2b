package backtrack.workspace;

import backtrack.platform.FileFailures;
import backtrack.platform.FileReplacement;

import org.jspecify.annotations.Nullable;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;

/** One file of the workspace, with the value that is waiting to go into it. */
final class SavedFile<T> {
    private final Path folder;
    private final SavedFormat<T> format;
    private final Consumer<String> notices;
    private final AtomicReference<@Nullable T> waiting = new AtomicReference<>();
    private String name;

    /** What this window last loaded or saved. Only its differences from that are its own work. */
    private T base;

    SavedFile(Path folder, String name, SavedFormat<T> format, Consumer<String> notices) {
        this.folder = folder;
        this.name = name;
        this.format = format;
        this.notices = notices;
        this.base = format.empty();
    }

    /** Never waits for the disk. */
    void offer(T value) {
        waiting.set(value);
    }

    boolean isWaiting() {
        return waiting.get() != null;
    }

    synchronized Path path() {
        return folder.resolve(name + ".json");
    }

    synchronized T load() {
        T unsaved = waiting.get();
        if (unsaved != null) {
            return unsaved;
        }
        base = format.empty();
        try {
            try {
                base = read();
            } catch (JsonFields.DamageException _) {
                SafeFileAccess.locked(folder, () -> base = readOrSetAside());
            }
        } catch (IOException e) {
            notices.accept(
                    "Cannot read %s: it is damaged or out of reach (%s)."
                            .formatted(path(), FileFailures.cause(e)));
        }
        return base;
    }

    synchronized void write() throws IOException {
        T mine = waiting.get();
        if (mine == null) {
            return;
        }
        SafeFileAccess.locked(
                folder,
                () -> {
                    T merged = format.merge(base, mine, readOrSetAside());
                    SafeFileAccess.replace(path(), JsonFields.bytes(format.write(merged)));
                });
        base = mine;
        waiting.compareAndSet(mine, null);
    }

    private T readOrSetAside() throws IOException {
        try {
            return read();
        } catch (JsonFields.DamageException damage) {
            Path aside;
            int copy = 1;
            do {
                aside = folder.resolve(name + ".damaged-" + copy++ + ".json");
            } while (Files.exists(aside));
            FileReplacement.move(path(), aside);
            notices.accept(
                    "%s is damaged: %s. It was kept as %s."
                            .formatted(path(), damage.getMessage(), aside.getFileName()));
            return base;
        }
    }

    /** A file that has gone counts as unchanged, so the next save brings all of it back. */
    private T read() throws IOException, JsonFields.DamageException {
        if (!Files.exists(path())) {
            return base;
        }
        JsonFields json = JsonFields.parse(Files.readAllBytes(path()));
        if (json.isFromNewerKit()) {
            Path newer = path();
            name += ".format-" + SavedFormat.VERSION;
            notices.accept(
                    newer
                            + " is from a newer backtrack and is left as it is. Update to open it."
                            + " Until then, changes go to "
                            + path().getFileName()
                            + ".");
            return read();
        }
        return format.read(json);
    }
}
