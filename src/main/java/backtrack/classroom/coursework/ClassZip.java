package backtrack.classroom.coursework;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.List;
import java.util.Map;

/** A learning platform's one zip for a whole class, read in place as a folder. */
final class ClassZip implements AutoCloseable {
    private final FileSystem contents;

    ClassZip(Path file) {
        contents = open(file);
    }

    /** Windows names the files in a zip in its old code page. */
    private static FileSystem open(Path file) {
        String why = "";
        for (String encoding : List.of("UTF-8", "IBM437")) {
            try {
                return FileSystems.newFileSystem(
                        file, Map.of("encoding", encoding, "accessMode", "readOnly"));
            } catch (IOException e) {
                why = " (" + Names.tidy(CourseworkException.cause(e)) + ")";
            } catch (ProviderNotFoundException | IllegalArgumentException _) {
                // It is no zip, or its names are not in this encoding.
            }
        }
        throw new CourseworkException(
                file
                        + " is not a folder, and cannot be read as a zip"
                        + why
                        + ". Give the folder or the zip that holds each learner's work.");
    }

    /** Where the learners are: at the top, or in the one folder that was zipped. */
    Path top() {
        Path top = contents.getPath("/");
        while (true) {
            List<Path> inside =
                    Inbox.children(top).stream().filter(it -> !Inbox.isLitter(it)).toList();
            if (inside.size() != 1
                    || !Files.isDirectory(inside.getFirst())
                    || Inbox.isWorkspace(top)
                    || inside.getFirst().toString().contains("_assignsubmission_")) {
                return top;
            }
            top = inside.getFirst();
        }
    }

    @Override
    public void close() {
        try {
            contents.close();
        } catch (IOException _) {
            // It was only read.
        }
    }
}
