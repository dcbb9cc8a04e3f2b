package backtrack.puzzle;

import backtrack.puzzle.PuzzleReader.Found;
import backtrack.puzzle.PuzzleReader.Problem;
import backtrack.puzzle.text.LineReader;
import backtrack.puzzle.text.PuzzleWriter;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Optional;

/** Reads one puzzle from text, and writes one. For a file of many, see {@link PuzzleReader}. */
public final class PuzzleText {
    /** A text that holds no puzzle, and why. */
    public static final class Unreadable extends Exception {
        private final int line;

        public Unreadable(int line, String message) {
            super(message);
            this.line = line;
        }

        /** The line at fault, from 1, or 0 if it is the text as a whole. */
        public int line() {
            return line;
        }
    }

    /** The two puzzles. */
    public enum Kind {
        /** With regions, or classic. */
        QUEENS,
        /** Of any variant. */
        SUDOKU
    }

    /** What the user says that a text holds. Whatever is left empty is told from the text. */
    public record Options(Optional<Kind> kind, Optional<Variant> variant) {
        /** Tell everything from the text. */
        public static final Options ANY = new Options(Optional.empty(), Optional.empty());
    }

    private PuzzleText() {}

    /** Text that reads back as an equal puzzle. It ends with a line break. */
    public static String write(Puzzle puzzle) {
        return PuzzleWriter.write(puzzle);
    }

    /**
     * A board on one line. A Sudoku is its cells in reading order, without gaps: digits and dots up
     * to 9 symbols, and above that numbers joined by commas, with 0 for an empty cell. Queens is
     * the queens' columns, row by row, joined by commas.
     */
    public static String line(Puzzle puzzle, Board board) {
        return PuzzleWriter.line(puzzle, board);
    }

    /** Reads the first puzzle of a text. */
    public static Puzzle read(String text) throws Unreadable {
        return read(text, Options.ANY);
    }

    /** Reads the first puzzle of a text, as the options say. */
    public static Puzzle read(String text, Options options) throws Unreadable {
        if (text.length() > LineReader.LIMIT) {
            throw new Unreadable(0, "this is over the limit of 1 MB.");
        }
        try {
            return switch (new PuzzleReader(new StringReader(text), options).next().orElseThrow()) {
                case Found found -> found.puzzle();
                case Problem(int line, String message) -> throw new Unreadable(line, message);
            };
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * Reads the first puzzle of a text.
     *
     * @param kind {@code queens} or {@code sudoku}, or empty to tell from the text
     */
    public static Puzzle read(String text, Optional<String> kind) throws Unreadable {
        Optional<Kind> as = kind.map(it -> it.equals("queens") ? Kind.QUEENS : Kind.SUDOKU);
        return read(text, new Options(as, Optional.empty()));
    }
}
