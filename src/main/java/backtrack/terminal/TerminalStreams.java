package backtrack.terminal;

import static backtrack.terminal.SafeTerminalWriter.ESCAPE;

import com.fasterxml.jackson.jr.ob.JSON;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Where a command reads and writes.
 *
 * @param interactive whether a person is at a terminal that can be redrawn
 */
public record TerminalStreams(
        InputStream in, PrintWriter out, PrintWriter err, boolean interactive) {
    /** JSON need not escape these, but only escaped do they reach its reader unchanged. */
    private static final Pattern HIGH_CONTROL = Pattern.compile("[\\x7f-\\x9f]");

    public TerminalStreams {
        out = out instanceof SafeTerminalWriter ? out : new SafeTerminalWriter(out);
        err = err instanceof SafeTerminalWriter ? err : new SafeTerminalWriter(err);
    }

    public void json(Map<String, ?> fields) {
        try {
            String json = JSON.std.with(JSON.Feature.WRITE_NULL_PROPERTIES).asString(fields);
            out.println(
                    HIGH_CONTROL
                            .matcher(json)
                            .replaceAll(it -> "\\\\u%04x".formatted((int) it.group().charAt(0))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Text in an ANSI style such as "1;31", where styles are wanted. */
    public String styled(String style, String text) {
        return hasColour() && !text.isEmpty()
                ? ESCAPE + "[" + style + "m" + text + ESCAPE + "[0m"
                : text;
    }

    boolean hasColour() {
        return interactive && System.getenv("NO_COLOR") == null;
    }
}
