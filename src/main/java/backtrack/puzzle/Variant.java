package backtrack.puzzle;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The name of a set of rules. */
public enum Variant {
    /** Sudoku with rows, columns and boxes; or Queens with chess diagonals and no regions. */
    CLASSIC,
    /** Queens with coloured regions. */
    REGIONS,
    /** Sudoku in which both long diagonals are units too. */
    X,
    /** Five 9×9 grids: one in the middle, which shares a corner box with each of the others. */
    SAMURAI,
    /** Three 9×9 {@link #X} grids along a diagonal, neighbours sharing a corner box. */
    TRIPLE_X,
    /** Sudoku with irregular boxes. */
    JIGSAW;

    /** The variant that {@link #toString} gives this name, in any case. */
    public static Optional<Variant> named(String name) {
        String wanted = name.strip().replace('_', '-');
        return Arrays.stream(values())
                .filter(variant -> variant.toString().equalsIgnoreCase(wanted))
                .findFirst();
    }

    /** The name on the command line and in JSON, such as {@code triple-x}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
