package backtrack.cli.tracing;

import backtrack.cli.common.BadInputException;
import backtrack.cli.common.InputFiles;
import backtrack.cli.common.PuzzleOptions;
import backtrack.lesson.LessonException;
import backtrack.platform.TextEncoding;
import backtrack.puzzle.Layout;
import backtrack.puzzle.Puzzle;
import backtrack.puzzle.Queens;
import backtrack.puzzle.Samples;
import backtrack.puzzle.Variant;
import backtrack.terminal.TerminalStreams;

import org.jspecify.annotations.Nullable;

import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

import java.util.Locale;

/** The arguments that pick a puzzle: a sample, or a file. */
final class PuzzleArguments {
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

    @Mixin private PuzzleOptions options = new PuzzleOptions();

    String source() {
        return source;
    }

    Puzzle puzzle(TerminalStreams streams, TextEncoding encoding) throws LessonException {
        try {
            return switch (source.toLowerCase(Locale.ROOT)) {
                case "queens" -> queens(options.variant().orElse(Variant.REGIONS));
                case "sudoku" ->
                        Samples.sudoku(
                                Layout.of(options.variant().orElse(Variant.CLASSIC), size(9)),
                                seed);
                default -> read(streams, encoding);
            };
        } catch (IllegalArgumentException e) {
            throw new BadInputException(source + ": " + e.getMessage() + ".");
        }
    }

    private Queens queens(Variant variant) {
        return switch (variant) {
            case REGIONS -> Samples.queens(size(6), seed);
            case CLASSIC -> Queens.classic(size(8));
            default -> throw new IllegalArgumentException(variant + " is a variant of Sudoku");
        };
    }

    private int size(int otherwise) {
        return size == null ? otherwise : size;
    }

    private Puzzle read(TerminalStreams streams, TextEncoding encoding) throws LessonException {
        if (size != null) {
            throw new BadInputException(
                    "--size is for samples. A puzzle from "
                            + InputFiles.name(source)
                            + " has its own size.");
        }
        return InputFiles.puzzle(source, streams, encoding, options.options());
    }
}
