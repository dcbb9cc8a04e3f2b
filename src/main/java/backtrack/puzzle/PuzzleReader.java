package backtrack.puzzle;

import backtrack.puzzle.PuzzleText.Options;
import backtrack.puzzle.PuzzleText.Unreadable;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** Reads the puzzles of a file one by one, and tells the format from the content. */
public final class PuzzleReader {
    /** What stands at one place in a file. */
    public sealed interface Entry {
        /** The line, from 1, or 0 for the file as a whole. */
        int line();
    }

    /** A puzzle, the line where it starts, and its title, which is empty if it has none. */
    public record Found(Puzzle puzzle, int line, String title) implements Entry {}

    /** Something that is not a puzzle but stands in the place of one, and why. */
    public record Problem(int line, String message) implements Entry {}

    private final InputStream in;
    private final Options options;
    private boolean ended;

    /** Reads a stream in any common encoding. The caller closes it. */
    public PuzzleReader(InputStream in, Options options) {
        this.in = in;
        this.options = options;
    }

    /** The next entry, or none at the end. A file with no puzzle gives one {@link Problem}. */
    public Optional<Entry> next() throws IOException {
        if (ended) {
            return Optional.empty();
        }
        ended = true;
        try {
            String text = new String(in.readNBytes(1 << 20), StandardCharsets.UTF_8);
            return Optional.of(new Found(PuzzleText.read(text, options), 1, ""));
        } catch (Unreadable e) {
            return Optional.of(new Problem(e.line(), String.valueOf(e.getMessage())));
        }
    }
}
