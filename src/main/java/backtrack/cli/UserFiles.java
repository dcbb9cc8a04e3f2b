package backtrack.cli;

import backtrack.lesson.LessonException;
import backtrack.lesson.TextFile;
import backtrack.puzzle.Puzzle;
import backtrack.puzzle.PuzzleText;

import org.jspecify.annotations.Nullable;

import java.io.InputStream;
import java.nio.file.Path;

/** Reads the puzzles and programs that are named on the command line, where - is standard input. */
final class UserFiles {
    private UserFiles() {}

    static String name(String source) {
        return source.equals("-") ? "standard input" : source;
    }

    private static String text(String source, @Nullable InputStream in) throws LessonException {
        return source.equals("-") && in != null
                ? TextFile.read(in, name(source))
                : TextFile.read(Path.of(source));
    }

    /** The first puzzle of a file, with the variant applied. */
    static Puzzle puzzle(String source, InputStream in, PuzzleText.Options options)
            throws LessonException {
        try {
            return PuzzleText.read(text(source, in), options);
        } catch (PuzzleText.Unreadable e) {
            throw new BadInput(
                    name(source)
                            + (e.line() > 0 ? ", line " + e.line() : "")
                            + ": "
                            + e.getMessage());
        }
    }

    static String program(String source, @Nullable InputStream in) throws LessonException {
        String text = text(source, in);
        if (text.isBlank()) {
            throw new BadInput(name(source) + ": there is no code in it.");
        }
        return text;
    }
}
