package backtrack.notebook;

import backtrack.lesson.LessonException;
import backtrack.lesson.TextFileReader;
import backtrack.puzzle.Puzzle;
import backtrack.puzzle.PuzzleId;
import backtrack.puzzle.PuzzleText;

import java.nio.file.Path;

/** Reads what a player pastes, drops or opens: an ID, or a puzzle in any of the kit's formats. */
public final class PuzzleImport {
    private static final int MOST_CHARACTERS = 1 << 20;

    private PuzzleImport() {}

    /** Slow. A small board may be unable to be as hard as its ID asks. */
    public static Puzzle puzzle(PuzzleId id) {
        try {
            return id.puzzle();
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(id + ": " + e.getMessage() + ".", e);
        }
    }

    public static PuzzleId file(Path file) throws LessonException {
        return text(TextFileReader.read(file), String.valueOf(file.getFileName()));
    }

    /**
     * Reads an ID, or the first puzzle of a text.
     *
     * @throws IllegalArgumentException with a message for the player, which starts with {@code
     *     name}
     */
    public static PuzzleId text(String text, String name) {
        if (text.length() > MOST_CHARACTERS) {
            throw new IllegalArgumentException(name + " is over the limit of 1 MB.");
        }
        try {
            return PuzzleId.resembles(text)
                    ? PuzzleId.parse(text)
                    : PuzzleId.of(PuzzleText.read(text));
        } catch (PuzzleText.Unreadable e) {
            throw new IllegalArgumentException(
                    name + (e.line() > 0 ? ", line " + e.line() : "") + ": " + e.getMessage(), e);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(name + ": " + e.getMessage() + ".", e);
        }
    }
}
