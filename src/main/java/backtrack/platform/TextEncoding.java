package backtrack.platform;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UniversalDetector;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.util.Arrays;

/**
 * The one place where a user's bytes become text. A byte-order mark may be passed on as U+FEFF.
 *
 * @param stated the encoding that the user named, or null for juniversalchardet to tell
 */
public record TextEncoding(@Nullable Charset stated) {
    public static final TextEncoding DETECTED = new TextEncoding(null);

    /** For bytes of which the library has no opinion, such as none at all. */
    private static final Charset DEFAULT = Charset.forName("windows-1252");

    private static final int BYTE_ORDER_MARK = 4;
    private static final int SAMPLE_BYTES = 1 << 20;

    public Charset of(byte[] bytes) throws IOException {
        if (stated != null) {
            return stated;
        }
        String name = UniversalDetector.detectCharset(new ByteArrayInputStream(bytes));
        Charset detected = Charset.forName(String.valueOf(name), DEFAULT);
        // ASCII is the start of UTF-8, and a stream may go on past these bytes.
        return detected.equals(US_ASCII) ? UTF_8 : detected;
    }

    /**
     * For a stream of any length. Its first megabyte decides, or as much of that as has arrived, so
     * that what is typed is answered at once.
     */
    public Reader reader(InputStream in) throws IOException {
        byte[] sample = new byte[SAMPLE_BYTES];
        int length = in.readNBytes(sample, 0, BYTE_ORDER_MARK);
        if (length == BYTE_ORDER_MARK) {
            length +=
                    in.readNBytes(sample, length, Math.min(in.available(), SAMPLE_BYTES - length));
        }
        byte[] start = Arrays.copyOf(sample, length);
        InputStream again = new ByteArrayInputStream(start);
        return new InputStreamReader(
                length < BYTE_ORDER_MARK ? again : new SequenceInputStream(again, in), of(start));
    }
}
