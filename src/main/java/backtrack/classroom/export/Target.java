package backtrack.classroom.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** A file that an export is to be saved as. */
final class Target {
    private Target() {}

    /**
     * Refuses what cannot work, before anything is run. Only a file of the same kind is replaced,
     * so a lesson that is named in the wrong place is not lost.
     *
     * @param kind PDF or GIF, which such a file says in its first bytes
     */
    static void check(Path file, String kind) throws ExportException {
        if (Files.isDirectory(file)) {
            throw new ExportException(file, "this is a folder. Name the " + kind + " file itself.");
        } else if (!Files.isDirectory(file.toAbsolutePath().resolveSibling(""))) {
            throw new ExportException(file, "this cannot be saved: its folder does not exist.");
        } else if (Files.exists(file) && !(Files.isRegularFile(file) && holds(file, kind))) {
            throw new ExportException(
                    file, "this is there already, and is not a " + kind + ". Choose another name.");
        }
    }

    private static boolean holds(Path file, String kind) throws ExportException {
        try (InputStream in = Files.newInputStream(file)) {
            String start = new String(in.readNBytes(5), ISO_8859_1);
            return start.isEmpty() || start.startsWith(kind.equals("PDF") ? "%PDF-" : "GIF8");
        } catch (IOException e) {
            throw new ExportException(file, e);
        }
    }
}
