package backtrack.cli.lessons;

import backtrack.classroom.export.PuzzleSheets.Entry;
import backtrack.cli.common.BadInputException;
import backtrack.cli.common.InputFiles;
import backtrack.cli.common.PuzzleOptions;
import backtrack.platform.TextEncoding;
import backtrack.puzzle.Difficulty;
import backtrack.puzzle.Puzzle;
import backtrack.puzzle.PuzzleId;
import backtrack.puzzle.PuzzleReader.Found;
import backtrack.puzzle.PuzzleText.Kind;
import backtrack.puzzle.Variant;
import backtrack.terminal.TerminalStreams;

import org.jspecify.annotations.Nullable;

import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** The options of {@code export} that choose puzzles to print. */
final class PuzzleSheetOptions {
    private static final int MOST = 200;

    /** After this many repeats in a row, a small board is taken to have run out of puzzles. */
    private static final int REPEATS = 200;

    @Option(
            names = "--puzzles",
            paramLabel = "queens|sudoku|FILE|ID",
            description = "Print sheets of puzzles with a key, in place of lessons.")
    private @Nullable String source;

    @Option(
            names = "--number",
            paramLabel = "N",
            description = "How many puzzles, up to 200. Default: 4 new ones, or all of a file.")
    private @Nullable Integer number;

    @Option(
            names = "--size",
            paramLabel = "N",
            description = "Queens: 4 to 18, default 10. Sudoku: 4, 6, 9 or 16, default 9.")
    private @Nullable Integer size;

    @Option(
            names = "--difficulty",
            paramLabel = "LEVEL",
            description = "easy, medium, hard or expert.")
    private @Nullable Difficulty difficulty;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The same seed gives the same puzzles.")
    private @Nullable Long seed;

    @Mixin private PuzzleOptions reading = new PuzzleOptions();

    /** Whether sheets are wanted. Options that would have no effect are refused. */
    boolean areWanted() {
        if (source == null && (number != null || shapesNewPuzzles() || shapesReading())) {
            throw new BadInputException(
                    "--number, --size, --variant, --difficulty, --seed and --as go with"
                            + " --puzzles.");
        }
        return source != null;
    }

    /** The file that the puzzles may be read from. */
    List<Path> files() {
        return source == null || PuzzleId.resembles(source) ? List.of() : List.of(Path.of(source));
    }

    private boolean shapesNewPuzzles() {
        return size != null || difficulty != null || seed != null;
    }

    private boolean shapesReading() {
        return reading.variant().isPresent() || reading.options().kind().isPresent();
    }

    List<Entry> puzzles(TerminalStreams streams, TextEncoding encoding) {
        String name = String.valueOf(source);
        if (number != null && (number < 1 || number > MOST)) {
            throw new BadInputException("--number is from 1 to " + MOST + ", not " + number + ".");
        }
        try {
            if (name.matches("(?i)queens|sudoku")) {
                return generated(Kind.valueOf(name.toUpperCase(Locale.ROOT)));
            } else if (shapesNewPuzzles()) {
                throw new BadInputException(
                        "--size, --difficulty and --seed are for new puzzles: --puzzles queens or"
                                + " --puzzles sudoku.");
            } else if (PuzzleId.resembles(name) && Files.notExists(Path.of(name))) {
                PuzzleId id = PuzzleId.parse(name);
                return List.of(
                        new Entry(id.puzzle(), id instanceof PuzzleId.Seeded ? id.toString() : ""));
            }
        } catch (IllegalArgumentException e) {
            throw new BadInputException("Cannot make that puzzle: " + e.getMessage() + ".");
        }
        return read(name, streams, encoding);
    }

    private List<Entry> generated(Kind kind) {
        PuzzleId.Seeded usual = PuzzleId.usualGame(kind);
        Variant variant = reading.variant().orElse(usual.variant());
        int wanted = number == null ? 4 : number;
        List<Entry> entries = new ArrayList<>();
        Set<Puzzle> seen = new HashSet<>();
        int repeats = 0;
        for (long next = seed == null ? usual.seed() : seed; entries.size() < wanted; next++) {
            PuzzleId id =
                    new PuzzleId.Seeded(
                            kind,
                            variant,
                            size == null ? usual.size() : size,
                            next,
                            Optional.ofNullable(difficulty));
            Puzzle puzzle = id.puzzle();
            if (seen.add(puzzle)) {
                entries.add(new Entry(puzzle, id.toString()));
                repeats = 0;
            } else if (++repeats == REPEATS) {
                throw new BadInputException(
                        "Only "
                                + entries.size()
                                + " different puzzles turned up. Try a larger --size.");
            }
        }
        return entries;
    }

    private List<Entry> read(String file, TerminalStreams streams, TextEncoding encoding) {
        int most = number == null ? MOST + 1 : number;
        List<Found> found = InputFiles.puzzles(file, streams, encoding, reading.options(), most);
        if (found.size() > MOST) {
            String why =
                    "this has more than " + MOST + " puzzles. Take the first few with --number.";
            throw new BadInputException(InputFiles.at(file, 0, why));
        }
        return found.stream().map(it -> new Entry(it.puzzle(), it.title())).toList();
    }
}
