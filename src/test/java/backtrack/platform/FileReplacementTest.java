package backtrack.platform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

class FileReplacementTest {
    private final List<Long> pauses = new ArrayList<>();

    private FileReplacement.Move refused(int times, IOException how) {
        return () -> {
            if (pauses.size() < times) {
                throw how;
            }
        };
    }

    @Test
    void aFileThatIsHeldForAMomentIsReplacedAfterIt() throws IOException {
        FileReplacement.retry(refused(3, new AccessDeniedException("work.json")), pauses::add);
        assertThat(pauses).containsExactly(2_000_000L, 4_000_000L, 8_000_000L);
    }

    @Test
    void oneThatStaysHeldFailsWithItsCauseAfterASecond() {
        var held =
                new FileSystemException("marks.csv", null, "it is being used by another process");
        assertThatThrownBy(() -> FileReplacement.retry(refused(99, held), pauses::add))
                .isSameAs(held);
        assertThat(pauses.stream().mapToLong(it -> it).sum()).isEqualTo(1_022_000_000L);
    }

    @Test
    void aMissingDraftIsNotWaitedFor(@TempDir Path folder) {
        assertThatThrownBy(
                        () ->
                                FileReplacement.retry(
                                        () -> Files.move(folder.resolve("a"), folder.resolve("b")),
                                        pauses::add))
                .isInstanceOf(NoSuchFileException.class);
        assertThat(pauses).isEmpty();
    }
}
