package backtrack.run;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The ways to look at a run. Every run has the last three, and only a search has a board. */
public enum RunView {
    BOARD,
    CALLS,
    MEMORY,
    TABLE;

    /** The names, for a message about a wrong one. */
    public static final String NAMES = "board, calls, memory or table";

    /** The view with this name, as a lesson or a command gives it. */
    public static Optional<RunView> named(String name) {
        return Arrays.stream(values()).filter(it -> it.toString().equals(name)).findFirst();
    }

    /** The one after this, and after the last the first that the run has. */
    public RunView next(boolean hasBoard) {
        return this != TABLE ? values()[ordinal() + 1] : hasBoard ? BOARD : CALLS;
    }

    /** Its name on a button. */
    public String title() {
        return name().charAt(0) + toString().substring(1);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
