package backtrack.classroom.coursework;

import static java.nio.charset.StandardCharsets.UTF_8;

import backtrack.workspace.WholeFile;

import org.apache.commons.csv.CSVFormat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Writes the files that a teacher takes away. Each is replaced whole, or not at all. */
public final class Output {
    /** Also after a semicolon, where some countries' spreadsheets start a new cell. */
    private static final Pattern FORMULA = Pattern.compile("(^|[;\\t\\r\\n])(?=[\\h\"]*[=+@-])");

    private Output() {}

    /** Fails now if the file could not be written later, after the slow work. */
    public static void reserve(Path file) {
        if (Files.isDirectory(file)) {
            throw new CourseworkException(file + " is a folder. Name a file.");
        }
        try {
            Files.delete(Files.createTempFile(makeFolderFor(file), ".", ".part"));
        } catch (IOException e) {
            throw CourseworkException.cannotWrite(file, e);
        }
    }

    public static void text(Path file, String text) {
        bytes(file, text.getBytes(UTF_8));
    }

    static void bytes(Path file, byte[] bytes) {
        try {
            makeFolderFor(file);
            WholeFile.replace(file, bytes);
        } catch (IOException e) {
            throw CourseworkException.cannotWrite(file, e);
        }
    }

    private static Path makeFolderFor(Path file) throws IOException {
        Path folder = file.toAbsolutePath().resolveSibling("");
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        return folder;
    }

    /** A cell that a spreadsheet would take for a formula gets an apostrophe. */
    static String csv(List<List<String>> rows) {
        StringBuilder text = new StringBuilder();
        for (List<String> row : rows) {
            Object[] cells =
                    row.stream().map(it -> FORMULA.matcher(it).replaceAll("$1'")).toArray();
            text.append(CSVFormat.RFC4180.format(cells)).append('\n');
        }
        return text.toString();
    }
}
