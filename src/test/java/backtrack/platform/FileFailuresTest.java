package backtrack.platform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchIOException;

import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;

class FileFailuresTest {
    private static String cause(ThrowingCallable failing) {
        return FileFailures.cause(catchIOException(failing));
    }

    @Test
    void aCauseIsNeverABarePathOrNull(@TempDir Path folder) throws IOException {
        Path file = Files.createFile(folder.resolve("file"));
        assertThat(cause(() -> Files.size(folder.resolve("none"))))
                .isEqualTo("there is no such file or folder");
        assertThat(cause(() -> Files.createDirectories(file)))
                .isEqualTo(file + " is a file, not a folder");
        assertThat(cause(() -> Files.delete(folder))).isEqualTo(folder + " cannot be reached");
        assertThat(FileFailures.cause(new AccessDeniedException("a")))
                .isEqualTo("permission denied");
        assertThat(FileFailures.cause(new FileSystemException("a", null, "Disk quota exceeded")))
                .isEqualTo("Disk quota exceeded");
        assertThat(FileFailures.cause(new IOException())).isEqualTo("the disk refused");
    }
}
