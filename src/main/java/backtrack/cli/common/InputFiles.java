package backtrack.cli.common;

import backtrack.lesson.LessonException;
import backtrack.lesson.TextFileReader;
import backtrack.notebook.program.ProgramReader;
import backtrack.notebook.program.ProgramSources;
import backtrack.platform.TextEncoding;
import backtrack.puzzle.Puzzle;
import backtrack.puzzle.PuzzleReader;
import backtrack.puzzle.PuzzleReader.Found;
import backtrack.puzzle.PuzzleReader.Problem;
import backtrack.puzzle.PuzzleText;
import backtrack.terminal.TerminalStreams;

import org.apache.commons.io.input.CloseShieldInputStream;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjIntConsumer;

/** Reads the puzzles and programs that are named on the command line, where - is standard input. */
public final class InputFiles {
    private InputFiles() {}

    public static String name(String source) {
        return source.equals("-") ? "standard input" : source;
    }

    /** The first puzzle of a file of any length, with the variant applied. */
    public static Puzzle puzzle(
            String source,
            TerminalStreams streams,
            TextEncoding encoding,
            PuzzleText.Options options) {
        return puzzles(source, streams, encoding, options, 1).getFirst().puzzle();
    }

    /** The same for up to so many puzzles. The rest of the file is not read. */
    public static List<Found> puzzles(
            String source,
            TerminalStreams streams,
            TextEncoding encoding,
            PuzzleText.Options options,
            int most) {
        List<Found> puzzles = new ArrayList<>();
        try (InputStream bytes = open(source, streams.in())) {
            PuzzleReader reader =
                    new PuzzleReader(encoding.reader(bytes), options)
                            .onNotice(notices(source, streams));
            while (puzzles.size() < most) {
                switch (reader.next().orElse(null)) {
                    case null -> {
                        return puzzles;
                    }
                    case Found found -> puzzles.add(found);
                    case Problem(int line, String message) ->
                            throw new BadInputException(at(source, line, message));
                }
            }
            return puzzles;
        } catch (IOException _) {
            throw unreadable(source);
        }
    }

    /** The bytes of a file or a pipe. Closing them leaves standard input open. */
    public static InputStream open(String source, InputStream in) throws IOException {
        if (source.equals("-")) {
            return CloseShieldInputStream.wrap(in);
        } else if (Files.isDirectory(Path.of(source))) {
            throw new BadInputException(at(source, 0, "this is a folder, not a file."));
        } else if (Files.notExists(Path.of(source))) {
            throw new BadInputException(at(source, 0, "there is no such file."));
        }
        return new FileInputStream(source);
    }

    public static ObjIntConsumer<String> notices(String source, TerminalStreams streams) {
        return (message, line) -> streams.warn(at(source, line, message));
    }

    public static BadInputException unreadable(String source) {
        return new BadInputException(at(source, 0, "this cannot be read. Check its permissions."));
    }

    /** A message about a line of a file, or with 0 about the whole file. */
    public static String at(String source, int line, String message) {
        return name(source) + (line > 0 ? ", line " + line : "") + ": " + message;
    }

    /** A program's first file, its folder, or all of standard input. */
    public static ProgramSources program(String source, InputStream in, TextEncoding encoding)
            throws LessonException {
        if (!source.equals("-")) {
            return ProgramReader.read(Path.of(source), encoding);
        }
        String text = TextFileReader.read(in, name(source), encoding);
        if (text.isBlank()) {
            throw new BadInputException(name(source) + ": there is no code in it.");
        }
        return ProgramSources.of(name(source), text);
    }
}
