package backtrack.puzzle;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_32BE;
import static java.nio.charset.StandardCharsets.UTF_32LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;

/**
 * Reads text however an editor saved it: UTF-8, UTF-16 or UTF-32, with or without a byte-order
 * mark, or Windows-1252. A byte-order mark is passed on as U+FEFF.
 */
public final class TextDecoder extends Reader {
    private static final Charset WINDOWS = Charset.forName("windows-1252");

    private final InputStream in;
    private final ByteBuffer bytes = ByteBuffer.allocate(1 << 15).flip();
    private final CharBuffer chars = CharBuffer.allocate(1 << 15).flip();
    private @Nullable CharsetDecoder decoder;
    private boolean ended;

    /** Decodes a stream. It waits for no more bytes than the next character needs. */
    public TextDecoder(InputStream in) {
        this.in = in;
    }

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
        while (!chars.hasRemaining()) {
            if (ended) {
                return -1;
            }
            fill();
            decode();
        }
        int count = Math.min(length, chars.remaining());
        chars.get(into, offset, count);
        return count;
    }

    private void fill() throws IOException {
        bytes.compact();
        do {
            int count = in.read(bytes.array(), bytes.position(), bytes.remaining());
            ended = count < 0;
            bytes.position(bytes.position() + Math.max(count, 0));
        } while (decoder == null && !ended && bytes.position() < 4);
        bytes.flip();
    }

    private void decode() {
        if (decoder == null) {
            Charset charset = charset();
            decoder = charset.newDecoder();
            if (!charset.equals(UTF_8)) {
                decoder.onMalformedInput(CodingErrorAction.REPLACE);
            }
        }
        chars.clear();
        // Byte by byte, so that one line pasted from Windows does not garble a UTF-8 file.
        while (decoder.decode(bytes, chars, ended).isError()) {
            chars.put(new String(new byte[] {bytes.get()}, WINDOWS));
        }
        chars.flip();
    }

    private Charset charset() {
        int first = bytes.limit() >= 4 ? bytes.getInt(0) : 0;
        int mark = bytes.limit() >= 2 ? bytes.getChar(0) : 0;
        if (first == 0xfffe0000 || (first != 0 && (first & 0xffffff) == 0)) {
            return UTF_32LE;
        } else if (first == 0xfeff || (first > 0 && first < 0x80)) {
            return UTF_32BE;
        } else if (mark == 0xfffe || isMostlyZero(1)) {
            return UTF_16LE;
        }
        return mark == 0xfeff || isMostlyZero(0) ? UTF_16BE : UTF_8;
    }

    /** In UTF-16, every other byte of digits, markup and code is zero. */
    private boolean isMostlyZero(int first) {
        int zeros = 0;
        for (int at = first; at < bytes.limit(); at += 2) {
            zeros += bytes.get(at) == 0 ? 1 : 0;
        }
        return zeros > bytes.limit() / 4;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
