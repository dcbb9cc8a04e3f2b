package backtrack.lesson;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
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

    private static String text(byte[] bytes, Place place) throws LessonException {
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

    private static String decode(byte[] bytes) {
        if (bytes.length >= 2) {
            int mark = (bytes[0] & 0xff) << 8 | (bytes[1] & 0xff);
            if (mark == 0xfffe || mostlyZero(bytes, 1)) {
                return new String(bytes, UTF_16LE);
            }
            if (mark == 0xfeff || mostlyZero(bytes, 0)) {
                return new String(bytes, UTF_16BE);
            }
        }
        return utf8OrWindows(bytes);
    }

    /** In UTF-16, every other byte of markup and code is zero. */
    private static boolean mostlyZero(byte[] bytes, int first) {
        int zeros = 0;
        for (int i = first; i < bytes.length; i += 2) {
            zeros += bytes[i] == 0 ? 1 : 0;
        }
        return zeros > bytes.length / 4;
    }

    /** Byte by byte, so that one line pasted from Windows does not garble a UTF-8 file. */
    private static String utf8OrWindows(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        CharBuffer out = CharBuffer.allocate(bytes.length);
        CharsetDecoder decoder = UTF_8.newDecoder();
        while (decoder.decode(in, out, true).isError()) {
            out.put(new String(new byte[] {in.get()}, Charset.forName("windows-1252")));
        }
        return out.flip().toString();
    }
}
