package backtrack.kernel.protocol;

import java.io.Serializable;
import java.util.List;

/**
 * Something that went wrong in a cell.
 *
 * @param message what javac or the exception said, or why the cell was stopped
 * @param explanation the same for a beginner, or ""
 * @param line the line of the cell, from 1, or 0 if it has none
 * @param start where in the cell's text to start underlining, or -1
 * @param calls the learner's calls that an exception passed through, innermost first
 * @param file the file of a program that the line is in, or "" for the cell or first file itself
 */
public record CellProblem(
        String message,
        String explanation,
        int line,
        int start,
        int end,
        List<String> calls,
        String file)
        implements Serializable {
    public CellProblem(
            String message, String explanation, int line, int start, int end, List<String> calls) {
        this(message, explanation, line, start, end, calls, "");
    }

    public static CellProblem of(String message, String explanation) {
        return new CellProblem(message, explanation, 0, -1, -1, List.of());
    }

    public static CellProblem in(
            String source, int start, int end, String message, String explanation) {
        int from = Math.clamp(start, 0, source.length());
        int to = Math.clamp(end, from, source.length());
        return new CellProblem(message, explanation, lineAt(source, from), from, to, List.of());
    }

    public static int lineAt(String text, int offset) {
        return 1 + (int) text.chars().limit(offset).filter(it -> it == '\n').count();
    }

    public CellProblem inFile(String name) {
        return new CellProblem(message, explanation, line, start, end, calls, name);
    }

    /** The message with its place in a file, which the user knows by this path. */
    public String headline(String path) {
        return path + (line > 0 ? ", line " + line : "") + ": " + message;
    }

    /** The message with its place. */
    public String headline() {
        return line > 0 ? "Line " + line + ": " + message : message;
    }
}
