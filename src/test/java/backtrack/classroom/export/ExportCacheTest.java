package backtrack.classroom.export;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;

class ExportCacheTest {
    @TempDir Path folder;

    @Test
    void anEntryIsFoundOnlyUnderItsKeyAndWhileItIsWhole() throws IOException {
        ExportCache cache = new ExportCache(folder);
        cache.keep("slot", "key", "pages");
        assertThat(cache.find("slot", List.of("other", "key"), String.class)).contains("pages");
        assertThat(cache.find("slot", List.of("other"), String.class)).isEmpty();

        Path entry = folder.toFile().listFiles()[0].toPath();
        byte[] bytes = Files.readAllBytes(entry);
        bytes[bytes.length / 2] ^= 1;
        Files.write(entry, bytes);
        assertThat(cache.find("slot", List.of("key"), String.class)).isEmpty();
    }

    @Test
    void oldEntriesAreRemovedButNoOtherFile() throws IOException {
        ExportCache cache = new ExportCache(folder);
        cache.keep("old", "key", "pages");
        Path other = Files.writeString(folder.resolve("mine.export"), "mine");
        for (var file : folder.toFile().listFiles()) {
            Files.setLastModifiedTime(file.toPath(), FileTime.fromMillis(0));
        }
        cache.keep("new", "key", "pages");
        assertThat(cache.find("old", List.of("key"), String.class)).isEmpty();
        assertThat(other).hasContent("mine");
    }
}
