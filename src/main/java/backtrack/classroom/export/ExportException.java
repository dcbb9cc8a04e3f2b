package backtrack.classroom.export;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;

/** Why something cannot be exported. Its message is for the user. */
public final class ExportException extends Exception {
    ExportException(Path file, String why) {
        super(file + ": " + why);
    }

    ExportException(Path file, IOException cause) {
        super(
                file
                        + ": this cannot be written. "
                        + (cause instanceof FileSystemException refusal
                                        && refusal.getReason() != null
                                ? refusal.getReason()
                                : "Check the folder's permissions and the free space")
                        + ".",
                cause);
    }
}
