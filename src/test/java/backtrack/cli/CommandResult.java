package backtrack.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import backtrack.terminal.TerminalStreams;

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
public record CommandResult(int status, String out, String err) {
    public static CommandResult of(Object... arguments) {
        return withInput("", arguments);
    }

    public static CommandResult withInput(String input, Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        TerminalStreams streams =
                new TerminalStreams(
                        new ByteArrayInputStream(input.getBytes(UTF_8)),
                        new PrintWriter(out),
                        new PrintWriter(err),
                        false);
        int status =
                Main.run(streams, Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
        return new CommandResult(status, out.toString(), err.toString());
    }

    public List<Map<String, Object>> json() throws IOException {
        List<Map<String, Object>> objects = new ArrayList<>();
        for (String line : out.lines().toList()) {
            objects.add(JSON.std.mapFrom(line));
        }
        return objects;
    }
}
