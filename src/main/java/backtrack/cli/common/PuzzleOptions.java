package backtrack.cli.common;

import backtrack.puzzle.PuzzleText;
import backtrack.puzzle.PuzzleText.Kind;
import backtrack.puzzle.Variant;

import org.jspecify.annotations.Nullable;

import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

import java.util.Arrays;
import java.util.Optional;

/** The options of every command that reads a puzzle. */
public final class PuzzleOptions {
    @Option(
            names = "--as",
            paramLabel = "queens|sudoku",
            description = "What the file holds, if it could be either.")
    private @Nullable Kind kind;

    @Option(
            names = "--variant",
            paramLabel = "NAME",
            converter = VariantName.class,
            description =
                    "The rules. Sudoku: classic, x, samurai, triple-x or jigsaw. Queens: regions,"
                            + " or classic for chess diagonals and no regions.")
    private @Nullable Variant variant;

    public Optional<Variant> variant() {
        return Optional.ofNullable(variant);
    }

    public PuzzleText.Options options() {
        return new PuzzleText.Options(Optional.ofNullable(kind), variant());
    }

    /** Reads a variant's name. */
    public static final class VariantName implements ITypeConverter<Variant> {
        @Override
        public Variant convert(String name) {
            String known = Arrays.toString(Variant.values());
            return Variant.named(name)
                    .orElseThrow(
                            () ->
                                    new TypeConversionException(
                                            "'" + name + "' is not one of " + known));
        }
    }
}
