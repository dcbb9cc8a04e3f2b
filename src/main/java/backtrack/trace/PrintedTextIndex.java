package backtrack.trace;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/**
 * All that a run printed, with the step of each write. A program may print a million characters one
 * at a time, so they share one text, and a step is found by binary search.
 */
public final class PrintedTextIndex {
    private record Stretch(int firstWrite, PrintedText.Kind kind) {}

    private final StringBuilder text = new StringBuilder();
    private final IntList steps = new IntList();
    private final IntList starts = new IntList();
    private final List<Stretch> stretches = new ArrayList<>();
    private final CharsetDecoder decoder =
            StandardCharsets.UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);

    /** The start of a character whose end comes in a later write. */
    private ByteBuffer unfinished = ByteBuffer.allocate(0);

    PrintedTextIndex() {}

    /** One write as the recording's file holds it: its step, its kind, its length and its bytes. */
    static byte[] encode(int step, PrintedText.Kind kind, byte[] bytes, int from, int length) {
        return ByteBuffer.allocate(9 + length)
                .putInt(step)
                .put((byte) kind.ordinal())
                .putInt(length)
                .put(bytes, from, length)
                .array();
    }

    /** Takes in any number of encoded writes. */
    synchronized void add(ByteBuffer writes) {
        while (writes.hasRemaining()) {
            int step = writes.getInt();
            PrintedText.Kind kind = PrintedText.Kind.values()[writes.get()];
            int length = writes.getInt();
            add(step, kind, decode(writes.slice(writes.position(), length)));
            writes.position(writes.position() + length);
        }
    }

    private String decode(ByteBuffer bytes) {
        unfinished =
                ByteBuffer.allocate(unfinished.remaining() + bytes.remaining())
                        .put(unfinished)
                        .put(bytes)
                        .flip();
        CharBuffer characters = CharBuffer.allocate(unfinished.remaining());
        decoder.reset().decode(unfinished, characters, false);
        return characters.flip().toString().replace("\r\n", "\n");
    }

    private void add(int step, PrintedText.Kind kind, String written) {
        if (written.isEmpty()) {
            return;
        }
        if (stretches.isEmpty() || stretches.getLast().kind() != kind) {
            stretches.add(new Stretch(steps.size, kind));
        }
        // Two threads can reach the file in the other order than they read the step.
        steps.add(steps.size == 0 ? step : Math.max(step, steps.words[steps.size - 1]));
        starts.add(text.length());
        text.append(written);
    }

    /** What was printed after step {@code from} was taken, and before step {@code to} was. */
    public synchronized List<PrintedText> between(int from, int to) {
        int first = writesBefore(from);
        int end = writesBefore(to);
        List<PrintedText> found = new ArrayList<>();
        for (int at = stretches.size() - 1; at >= 0 && end > first; at--) {
            int start = Math.max(first, stretches.get(at).firstWrite());
            if (start < end) {
                String part = text.substring(offsetOf(start), offsetOf(end));
                found.add(new PrintedText(steps.words[start], stretches.get(at).kind(), part));
                end = start;
            }
        }
        return found.reversed();
    }

    /** How many characters had been printed when a step was taken. */
    public synchronized int lengthBefore(int step) {
        return offsetOf(writesBefore(step));
    }

    private int offsetOf(int write) {
        return write < starts.size ? starts.words[write] : text.length();
    }

    private int writesBefore(int step) {
        int low = 0;
        int high = steps.size;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (steps.words[middle] < step) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
