package backtrack.classroom.export;

import java.nio.file.Path;

/** Why something cannot be exported. Its message is for the user. */
public final class ExportException extends RuntimeException {
    public ExportException(Path file, String why) {
        super(file + ": " + why);
    }
}
