package backtrack.platform;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** An output was refused, or could not be written. The message names the file and the cause. */
public final class OutputException extends RuntimeException {
    public OutputException(Path file, String why) {
        super("Cannot write " + file + ": " + why);
    }

    public OutputException(Path file, IOException failure) {
        super("Cannot write " + file + ": " + cause(failure) + ".", failure);
    }

    /** Some exceptions have only a path for a message. */
    public static String cause(IOException failure) {
        return switch (failure) {
            case AccessDeniedException _ -> "permission denied";
            case NoSuchFileException _ -> "there is no such file or folder";
            case FileAlreadyExistsException e -> e.getFile() + " is a file, not a folder";
            case FileSystemException e when e.getReason() != null -> e.getReason();
            default -> String.valueOf(failure.getMessage());
        };
    }
}
