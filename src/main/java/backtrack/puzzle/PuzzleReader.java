package backtrack.puzzle;

import backtrack.platform.TextEncoding;
import backtrack.puzzle.PuzzleText.Options;
import backtrack.puzzle.text.ArrayLiteralLines;
import backtrack.puzzle.text.LineClassifier;
import backtrack.puzzle.text.LineReader;
import backtrack.puzzle.text.LineReader.Line;
import backtrack.puzzle.text.MarkupLines;
import backtrack.puzzle.text.ProgramLines;
import backtrack.puzzle.text.PuzzlesFromBoards;

import org.jspecify.annotations.Nullable;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.util.Optional;
import java.util.function.ObjIntConsumer;
import java.util.regex.Pattern;

/**
 * Reads the puzzles of a file one by one, in constant memory, and tells the format from the
 * content.
 *
 * <p>Bytes become lines ({@code LineReader}); markup and source code become plain lines ({@code
 * MarkupLines}, {@code ArrayLiteralLines}); lines become rows of cells ({@code LineClassifier});
 * rows become boards ({@code BoardAssembler}); and boards become puzzles ({@code
 * PuzzlesFromBoards}).
 */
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

    private static final Pattern BINARY = Pattern.compile("%PDF-|PK\\x03\\x04|.PNG$|\\{\\\\rtf");

    private final LineReader lines;
    private final PuzzlesFromBoards puzzles;
    private final LineClassifier sorter;
    private final ArrayLiteralLines code;
    private final MarkupLines markup;
    private final ProgramLines program = new ProgramLines();
    private boolean ended;

    /** Reads a stream in any common encoding. The caller closes it. */
    public PuzzleReader(InputStream in, Options options) {
        this(new LineReader(() -> TextEncoding.DETECTED.reader(in)), options, false);
    }

    /** Reads text that is decoded already. The caller closes it. */
    public PuzzleReader(Reader in, Options options) {
        this(new LineReader(() -> in), options, false);
    }

    private PuzzleReader(LineReader lines, Options options, boolean typed) {
        this.lines = lines;
        puzzles = new PuzzlesFromBoards(options, !typed, program);
        sorter = new LineClassifier(puzzles, typed);
        code = new ArrayLiteralLines(this::plain);
        markup = new MarkupLines(this::plainOrCode);
    }

    /**
     * Reads what a person is typing: a board is given at its last row, with no look at what
     * follows.
     */
    public static PuzzleReader typed(Reader in, Options options) {
        return new PuzzleReader(new LineReader(() -> in), options, true);
    }

    /** Tells a listener what had to be assumed in order to read a line, and that line's number. */
    public PuzzleReader onNotice(ObjIntConsumer<String> listener) {
        puzzles.onNotice(listener);
        return this;
    }

    /** The next entry, or none at the end. A file with no puzzle gives one {@link Problem}. */
    public Optional<Entry> next() throws IOException {
        Entry entry = puzzles.poll();
        while (entry == null && !ended) {
            read(lines.next());
            entry = puzzles.poll();
        }
        return Optional.ofNullable(entry);
    }

    /** How many entries have been read and not yet given, as when one line holds many. */
    public int waiting() {
        return puzzles.waiting();
    }

    private void read(@Nullable Line line) {
        if (line == null) {
            ended = true;
            markup.finish();
            code.finish();
            sorter.flush();
            puzzles.finish();
        } else if (isBinary(line)) {
            sorter.flush();
            ended = puzzles.isEmpty() || line.cut();
            puzzles.problem(
                    line.number(),
                    "this is binary, not text. Save it as plain text or CSV. If it is UTF-16, add"
                            + " --encoding UTF-16LE.");
        } else if (markup.claims(line.text())) {
            markup.accept(line);
        } else {
            plainOrCode(line);
        }
    }

    private static boolean isBinary(Line line) {
        return line.text().indexOf(0) >= 0
                || (line.number() == 1 && BINARY.matcher(line.text()).lookingAt());
    }

    private void plainOrCode(Line line) {
        program.recognise(line);
        if (code.claims(line.text())) {
            code.accept(line);
        } else {
            plain(line);
        }
    }

    private void plain(Line line) {
        if (program.turnsAt(line)) {
            sorter.gap();
        }
        sorter.accept(line);
    }
}
