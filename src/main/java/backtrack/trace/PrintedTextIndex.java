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
    private final StringBuilder text = new StringBuilder();
    private final IntList steps = new IntList();
    private final IntList starts = new IntList();
    private final IntList lineEnds = new IntList();
    private final IntList stretchStarts = new IntList();
    private final List<PrintedText.Kind> stretchKinds = new ArrayList<>();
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
        if (stretchKinds.isEmpty() || stretchKinds.getLast() != kind) {
            stretchStarts.add(text.length());
            stretchKinds.add(kind);
        }
        for (int at = written.indexOf('\n'); at >= 0; at = written.indexOf('\n', at + 1)) {
            lineEnds.add(text.length() + at + 1);
        }
        // Two threads can reach the file in the other order than they read the step.
        steps.add(steps.size == 0 ? step : Math.max(step, steps.words[steps.size - 1]));
        starts.add(text.length());
        text.append(written);
    }

    /** What was printed after step {@code from} was taken, and before step {@code to} was. */
    public synchronized List<PrintedText> between(int from, int to) {
        return slice(lengthBefore(from), lengthBefore(to));
    }

    /** The last lines that had been printed when a step was taken. */
    public synchronized List<PrintedText> lastLinesBefore(int step, int count) {
        int end = lengthBefore(step);
        int line = countBelow(lineEnds, end) - count;
        return slice(line < 0 ? 0 : lineEnds.words[line], end);
    }

    /** How many lines have been started. */
    public synchronized int lines() {
        return text.isEmpty() ? 0 : countBelow(lineEnds, text.length()) + 1;
    }

    private List<PrintedText> slice(int from, int to) {
        List<PrintedText> found = new ArrayList<>();
        for (int start = from, at = countBelow(stretchStarts, from + 1); start < to; at++) {
            int end = at < stretchStarts.size ? Math.min(to, stretchStarts.words[at]) : to;
            int step = steps.words[countBelow(starts, start + 1) - 1];
            found.add(new PrintedText(step, stretchKinds.get(at - 1), text.substring(start, end)));
            start = end;
        }
        return found;
    }

    /** How many characters had been printed when a step was taken. */
    public synchronized int lengthBefore(int step) {
        int write = countBelow(steps, step);
        return write < starts.size ? starts.words[write] : text.length();
    }

    private static int countBelow(IntList sorted, int bound) {
        int low = 0;
        int high = sorted.size;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (sorted.words[middle] < bound) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
