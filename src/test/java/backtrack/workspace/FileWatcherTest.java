package backtrack.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

class FileWatcherTest {
    @TempDir Path folder;
    private final BlockingQueue<Set<Path>> saves = new LinkedBlockingQueue<>();

    private Set<Path> next() throws InterruptedException {
        return saves.poll(30, TimeUnit.SECONDS);
    }

    @Test
    void everyWayOfSavingIsSeen() throws Exception {
        Path file = Files.writeString(folder.resolve("a.txt"), "one");
        try (var _ = new FileWatcher(List.of(file), saves::add)) {
            Path draft = Files.writeString(folder.resolve("draft"), "two");
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            assertThat(next()).containsExactly(file);

            FileTime time = Files.getLastModifiedTime(file);
            Files.setLastModifiedTime(Files.writeString(file, "six"), time);
            assertThat(next()).containsExactly(file);

            Files.delete(file);
            assertThat(next()).containsExactly(file);
            Files.writeString(file, "ten");
            assertThat(next()).containsExactly(file);
        }
    }

    @Test
    void aFileInAFolderThatIsNotThereYetIsSeenAndOneNoLongerWatchedIsNot() throws Exception {
        Path old = folder.resolve("old.txt");
        Path later = folder.resolve("later/new.txt");
        try (FileWatcher watcher = new FileWatcher(List.of(old), saves::add)) {
            watcher.watch(List.of(later));
            Files.writeString(old, "no");
            Files.createDirectory(later.getParent());
            Files.writeString(later, "yes");
            assertThat(next()).containsExactly(later);
        }
    }

    @Test
    void aSaveThatComesWhileTheLastIsBeingHandledIsNotLost() throws Exception {
        Path file = folder.resolve("a.txt");
        Semaphore handled = new Semaphore(0);
        try (var _ =
                new FileWatcher(
                        List.of(file),
                        files -> {
                            saves.add(files);
                            handled.acquireUninterruptibly();
                        })) {
            Files.writeString(file, "one");
            assertThat(next()).containsExactly(file);
            Files.writeString(file, "two");
            handled.release(2);
            assertThat(next()).containsExactly(file);
        }
    }
}
