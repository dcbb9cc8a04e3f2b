package backtrack.platform;

import java.io.IOException;
import java.nio.file.Path;

/** An output was refused, or could not be written. The message names the file and the cause. */
public final class OutputException extends RuntimeException {
    public OutputException(Path file, String why) {
        super("Cannot write " + file + ": " + why);
    }

    public OutputException(Path file, IOException failure) {
        super("Cannot write " + file + ": " + FileFailures.cause(failure) + ".", failure);
    }
}
