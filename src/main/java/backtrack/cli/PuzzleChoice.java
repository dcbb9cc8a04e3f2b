package backtrack.cli;

import backtrack.lesson.LessonException;
import backtrack.puzzle.Puzzle;
import backtrack.puzzle.Queens;
import backtrack.puzzle.Samples;

import org.jspecify.annotations.Nullable;

import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

import java.util.Locale;

/** The arguments that pick a puzzle: a sample, or a file. */
final class PuzzleChoice {
    enum Variant {
        CLASSIC;

        static Puzzle apply(@Nullable Variant variant, Puzzle puzzle) {
            return puzzle instanceof Queens && variant != null
                    ? Queens.classic(puzzle.size())
                    : puzzle;
        }
    }

    @Parameters(
            paramLabel = "queens|sudoku|FILE",
            description = "A sample of that puzzle, or a puzzle file; - is standard input.")
    private String source = "";

    @Option(
            names = "--size",
            paramLabel = "N",
            description =
                    "A sample's size. Queens: 4 to 18, default 6; classic Queens: 1 to 32, default"
                            + " 8; Sudoku: 4, 6, 9 or 16, default 9.")
    private @Nullable Integer size;

    @Option(names = "--seed", paramLabel = "N", description = "Which sample. Default: 1.")
    private long seed = 1;

    @Option(
            names = "--variant",
            paramLabel = "NAME",
            description = "classic: for Queens, no regions and chess diagonals.")
    private @Nullable Variant variant;

    @Option(
            names = "--as",
            paramLabel = "queens|sudoku",
            description = "What the file holds, if it could be either.")
    private UserFiles.@Nullable Kind kind;

    Puzzle puzzle(Streams streams) throws LessonException {
        try {
            return switch (source.toLowerCase(Locale.ROOT)) {
                case "queens" ->
                        variant == null ? Samples.queens(size(6), seed) : Queens.classic(size(8));
                case "sudoku" -> Samples.sudoku(size(9), seed);
                default -> read(streams);
            };
        } catch (IllegalArgumentException e) {
            throw new BadInput(source + ": " + e.getMessage() + ".");
        }
    }

    private int size(int otherwise) {
        return size == null ? otherwise : size;
    }

    private Puzzle read(Streams streams) throws LessonException {
        if (size != null) {
            throw new BadInput(
                    "--size is for samples. A puzzle from "
                            + UserFiles.name(source)
                            + " has its own size.");
        }
        return Variant.apply(variant, UserFiles.puzzle(source, streams.in(), kind));
    }
}
