package backtrack.cli;

import com.fasterxml.jackson.jr.ob.JSON;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.Map;

/**
 * Where a command reads and writes.
 *
 * @param interactive whether a person is at a terminal that can be redrawn
 */
record Streams(InputStream in, PrintWriter out, PrintWriter err, boolean interactive) {
    void json(Map<String, ?> fields) {
        try {
            out.println(JSON.std.with(JSON.Feature.WRITE_NULL_PROPERTIES).asString(fields));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Text in an ANSI style such as "1;31", where styles are wanted. */
    String styled(String style, String text) {
        return hasColour() && !text.isEmpty() ? "\033[" + style + "m" + text + "\033[0m" : text;
    }

    boolean hasColour() {
        return interactive && System.getenv("NO_COLOR") == null;
    }
}
