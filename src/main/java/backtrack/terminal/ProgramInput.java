package backtrack.terminal;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;

/** Standard input, a line at a time, for the code that is running. */
public final class ProgramInput {
    private final BufferedReader input;

    public ProgramInput(TerminalStreams streams) {
        input = new BufferedReader(new InputStreamReader(streams.in(), StandardCharsets.UTF_8));
    }

    /** A line with its break, or "" at the end of input. */
    public String readLine() {
        try {
            String line = input.readLine();
            return line == null ? "" : line.replace("\uFEFF", "") + "\n";
        } catch (IOException _) {
            return "";
        }
    }
}
