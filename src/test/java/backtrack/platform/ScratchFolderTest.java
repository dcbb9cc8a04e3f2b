package backtrack.platform;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

class ScratchFolderTest {
    @Test
    void aFolderThatIsNeverClosedGoesWhenItsProcessEnds(@TempDir Path temporary) throws Exception {
        Process process =
                new ProcessBuilder(
                                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                                "-Djava.io.tmpdir=" + temporary,
                                "-cp",
                                System.getProperty("java.class.path"),
                                Unclosed.class.getName())
                        .start();
        assertThat(process.waitFor()).isZero();
        assertThat(temporary).isEmptyDirectory();
    }

    static final class Unclosed {
        private Unclosed() {}

        public static void main(String[] args) throws IOException {
            Files.writeString(new ScratchFolder().newRecording(), "steps");
        }
    }
}
