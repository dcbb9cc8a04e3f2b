package backtrack.terminal;

import java.io.PrintWriter;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Everything that a command prints goes through this, so that no text of a program, a lesson or a
 * file's name can give a terminal an order. Colour codes are dropped, a lone carriage return ends
 * the line, and any other control character is shown as a symbol, such as ␛. The kit's own codes
 * pass because they carry a mark that no other text has.
 */
public final class SafeTerminalWriter extends PrintWriter {
    /** Three private-use characters, chosen anew by each process. */
    private static final String MARK =
            new String(ThreadLocalRandom.current().ints(3, 0xe000, 0xf900).toArray(), 0, 3);

    /** Starts one of the kit's own escape sequences. */
    public static final String ESCAPE = MARK + "\033";

    /** Takes the cursor back to the start of its line. */
    public static final String RETURN = MARK + "\r";

    private static final String COLOUR = "\033\\[[\\d;]*m";
    private static final Pattern CONTROL =
            Pattern.compile(MARK + "[\033\r]|" + COLOUR + "|\r\n|[\\p{Cc}&&[^\n\t]]");
    private static final int CONTROL_PICTURES = 0x2400;

    private boolean afterReturn;

    SafeTerminalWriter(PrintWriter out) {
        super(out, true);
    }

    /** How many characters of a styled line can be seen. */
    static int width(String line) {
        return line.replaceAll(MARK + COLOUR, "").length();
    }

    @Override
    public void write(String text, int offset, int length) {
        if (length > 0) {
            synchronized (lock) {
                writeSafely(text, offset, length);
            }
        }
    }

    private void writeSafely(String text, int offset, int length) {
        // A Windows line end may come in two pieces.
        int from = afterReturn && text.charAt(offset) == '\n' ? offset + 1 : offset;
        String piece = text.substring(from, offset + length);
        afterReturn = piece.endsWith("\r") && !piece.endsWith(RETURN);
        String safe =
                isPlain(piece)
                        ? piece
                        : CONTROL.matcher(piece)
                                .replaceAll(it -> Matcher.quoteReplacement(shown(it.group())));
        super.write(safe, 0, safe.length());
    }

    /** Much quicker than the pattern, for a million solutions. */
    private static boolean isPlain(String text) {
        for (int at = 0; at < text.length(); at++) {
            if (Character.isISOControl(text.charAt(at)) && text.charAt(at) != '\n') {
                return false;
            }
        }
        return true;
    }

    private static String shown(String control) {
        if (control.startsWith(MARK)) {
            return control.substring(MARK.length());
        } else if (control.startsWith("\r")) {
            return System.lineSeparator();
        } else if (control.length() > 1) {
            return "";
        }
        return control.charAt(0) < ' '
                ? Character.toString(CONTROL_PICTURES + control.charAt(0))
                : "\ufffd";
    }

    @Override
    public void write(char[] text, int offset, int length) {
        write(new String(text, offset, length));
    }

    @Override
    public void write(int character) {
        write(String.valueOf((char) character));
    }
}
