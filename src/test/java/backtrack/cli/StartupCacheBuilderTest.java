package backtrack.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;

class StartupCacheBuilderTest {
    private final Instant nextWeek = Instant.now().plus(Duration.ofDays(7));

    @TempDir private Path home;
    @TempDir private Path caches;
    private StartupCacheBuilder warmUp;

    @BeforeEach
    void unpack() throws IOException {
        Files.writeString(Files.createDirectory(home.resolve("lib")).resolve("backtrack.jar"), "1");
        warmUp = new StartupCacheBuilder(home, caches);
    }

    private void train() throws IOException {
        Files.writeString(caches.resolve("kit.aot"), "whole");
        Files.writeString(caches.resolve("worker.aot"), "whole");
        warmUp.noteTried();
    }

    @Test
    void theCachesAreMadeOnce() throws IOException {
        assertThat(warmUp.isDue(Instant.now())).isTrue();
        train();
        assertThat(warmUp.isDue(nextWeek)).isFalse();
    }

    @Test
    void aNewKitOrAMovedOneNeedsNewCaches() throws IOException {
        train();
        assertThat(new StartupCacheBuilder(home.resolve("moved"), caches).isDue(Instant.now()))
                .isTrue();
        Files.writeString(home.resolve("lib/backtrack.jar"), "newer");
        assertThat(warmUp.isDue(Instant.now())).isTrue();
    }

    @Test
    void aCacheThatWasCutShortIsMadeAgain() throws IOException {
        train();
        Files.writeString(caches.resolve("worker.aot"), "who");
        assertThat(warmUp.isDue(Instant.now())).isTrue();
    }

    @Test
    void aFailureIsNotTriedAgainAtEveryStart() throws IOException {
        warmUp.noteTried();
        assertThat(warmUp.isDue(Instant.now())).isFalse();
        assertThat(warmUp.isDue(nextWeek)).isTrue();
    }
}
