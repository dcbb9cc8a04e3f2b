package backtrack.platform;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Says why a file could not be read or written, in words that can follow its name and a colon. */
public final class FileFailures {
    private FileFailures() {}

    /** Some exceptions have only a path for a message, and some have none. */
    public static String cause(IOException failure) {
        return switch (failure) {
            case AccessDeniedException _ -> "permission denied";
            case NoSuchFileException _ -> "there is no such file or folder";
            case FileAlreadyExistsException e -> e.getFile() + " is a file, not a folder";
            case FileSystemException e ->
                    e.getReason() == null ? e.getFile() + " cannot be reached" : e.getReason();
            default -> failure.getMessage() == null ? "the disk refused" : failure.getMessage();
        };
    }
}
