package backtrack.terminal;

import static backtrack.terminal.SafeTerminalWriter.ESCAPE;

import backtrack.platform.JsonObject;

import org.jspecify.annotations.Nullable;

import java.io.InputStream;
import java.io.PrintWriter;
import java.util.regex.Matcher;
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

    /** A line of the command's result. */
    public void say(@Nullable Object line) {
        out.println(line);
    }

    /** A line that is no part of the result: an error, a notice or progress. */
    public void warn(@Nullable Object line) {
        err.println(line);
    }

    public void json(JsonObject fields) {
        Matcher controls = HIGH_CONTROL.matcher(fields.text());
        out.println(controls.replaceAll(it -> "\\\\u%04x".formatted((int) it.group().charAt(0))));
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
