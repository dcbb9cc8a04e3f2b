package backtrack.puzzle.text;

import org.jspecify.annotations.Nullable;

import java.io.IOException;
import java.io.Reader;

/** Cuts text into lines, whatever ends them, and a line of over 1 MB into pieces. */
public final class LineReader {
    public static final int LIMIT = 1 << 20;

    /**
     * A line, or a piece of one.
     *
     * @param number from 1
     * @param cut whether the line goes on in the next piece
     */
    public record Line(int number, String text, boolean cut) {
        Line(int number, String text) {
            this(number, text, false);
        }
    }

    /** Opening can wait for input, or fail, so it is left until the first line is wanted. */
    public interface Source {
        Reader open() throws IOException;
    }

    private final Source source;
    private @Nullable Reader in;
    private final char[] buffer = new char[1 << 13];
    private final StringBuilder text = new StringBuilder();
    private int at;
    private int end;
    private int number = 1;
    private boolean afterReturn;

    public LineReader(Source source) {
        this.source = source;
    }

    /** The next line, or null at the end. */
    public @Nullable Line next() throws IOException {
        while (text.length() <= LIMIT) {
            if (at == end && !fill()) {
                return text.isEmpty() ? null : take(text.length(), false);
            }
            int start = at;
            while (at < end && buffer[at] >= ' ' && buffer[at] < 0x7f) {
                at++;
            }
            text.append(buffer, start, at - start);
            afterReturn &= at == start;
            if (at < end && endsLine(buffer[at++])) {
                return take(text.length(), false);
            }
        }
        return take(placeToCut(), true);
    }

    private boolean fill() throws IOException {
        if (in == null) {
            in = source.open();
        }
        at = 0;
        end = Math.max(0, in.read(buffer));
        return end > 0;
    }

    /** Takes a character that is not plain ASCII. Those that cannot be seen are dropped. */
    private boolean endsLine(char next) {
        boolean secondHalf = afterReturn && next == '\n';
        afterReturn = next == '\r';
        return switch (next) {
            case '\n', '\r', '\f', 0x0b, 0x85, 0x2028, 0x2029 -> !secondHalf;
            case 0x1a, 0xad, 0x200b, 0x200e, 0x200f, 0x2060, 0xfe0f, 0xfeff -> false;
            default -> {
                text.append(next);
                yield false;
            }
        };
    }

    /** After a separator if there is one, and else between two Sudokus of 81 cells. */
    private int placeToCut() {
        for (int cut = LIMIT; cut > LIMIT / 2; cut--) {
            if (" \t,;|".indexOf(text.charAt(cut - 1)) >= 0) {
                return cut;
            }
        }
        return LIMIT - LIMIT % 81;
    }

    private Line take(int length, boolean cut) {
        Line line = new Line(number, text.substring(0, length), cut);
        text.delete(0, length);
        number += cut || number == Integer.MAX_VALUE ? 0 : 1;
        return line;
    }
}
