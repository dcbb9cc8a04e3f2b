package backtrack.lesson;

import backtrack.puzzle.TextDecoder;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Reads text however an editor saved it, and gives it with plain line ends and no BOM. */
public final class TextFile {
    static final int MAX_BYTES = 1 << 20;

    /**
     * Text pasted from a web page can have a no-break space after a heading's or a list's marker.
     */
    private static final Pattern PASTED_MARKER =
            Pattern.compile("(?m)^([=*.-]+|\\d+\\.|<[\\d.]+>|[A-Z]+:)\u00a0");

    private TextFile() {}

    public static String read(Path file) throws LessonException {
        return read(file, new Place(file.toString(), 0));
    }

    static String read(Path file, Place place) throws LessonException {
        if (Files.isDirectory(file)) {
            throw new LessonException(place, "this is a folder, not a file.");
        }
        if (!Files.isRegularFile(file)) {
            throw new LessonException(
                    place,
                    Files.exists(file)
                            ? "this is not an ordinary file."
                            : "there is no such file.");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return text(in.readNBytes(MAX_BYTES + 1), place);
        } catch (IOException _) {
            throw new LessonException(place, "this file cannot be read. Check its permissions.");
        }
    }

    /** Reads a stream, which messages call by this name. */
    public static String read(InputStream in, String name) throws LessonException {
        Place place = new Place(name, 0);
        try {
            return text(in.readNBytes(MAX_BYTES + 1), place);
        } catch (IOException _) {
            throw new LessonException(place, "this cannot be read.");
        }
    }

    private static String text(byte[] bytes, Place place) throws IOException, LessonException {
        if (bytes.length > MAX_BYTES) {
            throw new LessonException(place, "this file is over the limit of 1 MB.");
        }
        String text = decode(bytes).replace("\uFEFF", "").replace("\r\n", "\n").replace('\r', '\n');
        if (text.indexOf('\0') >= 0 || text.startsWith("%PDF-")) {
            long line = text.substring(0, text.indexOf('\0') + 1).lines().count();
            String clue = line > 1 ? " (line " + line + " has a zero byte)" : "";
            throw new LessonException(
                    place,
                    "this is a binary file, not text" + clue + ". Save it as plain text (UTF-8).");
        }
        text = PASTED_MARKER.matcher(text).replaceAll("$1 ");
        // Old DOS tools end a file with Ctrl+Z.
        return text.endsWith("\u001a") ? text.substring(0, text.length() - 1) : text;
    }

    private static String decode(byte[] bytes) throws IOException {
        return new TextDecoder(new ByteArrayInputStream(bytes)).readAllAsString();
    }
}
