package backtrack.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.jr.ob.JSON;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What one command printed, and how it ended. */
public record Transcript(int status, String out, String err) {
    static Transcript of(Object... arguments) {
        return withInput("", arguments);
    }

    static Transcript withInput(String input, Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Streams streams =
                new Streams(
                        new ByteArrayInputStream(input.getBytes(UTF_8)),
                        new PrintWriter(out),
                        new PrintWriter(err),
                        false);
        int status =
                Main.run(streams, Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
        return new Transcript(status, out.toString(), err.toString());
    }

    public List<Map<String, Object>> json() throws IOException {
        List<Map<String, Object>> objects = new ArrayList<>();
        for (String line : out.lines().toList()) {
            objects.add(JSON.std.mapFrom(line));
        }
        return objects;
    }
}
