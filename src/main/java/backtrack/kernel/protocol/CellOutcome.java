package backtrack.kernel.protocol;

import org.jspecify.annotations.Nullable;

import java.io.Serializable;
import java.util.List;

/**
 * How a cell's run ended.
 *
 * @param value the last expression's value as text, if the cell ends with one
 * @param picture that value as a board, if it is one
 * @param notes things worth knowing that are not failures
 */
public record CellOutcome(
        Status status,
        @Nullable String value,
        @Nullable BoardData picture,
        List<CellProblem> problems,
        List<String> notes)
        implements Serializable {
    /** The names are the JSON's. */
    public enum Status {
        OK,
        ERROR,
        STOPPED
    }

    /** It ran to its end, and has no value. */
    public static final CellOutcome DONE =
            new CellOutcome(Status.OK, null, null, List.of(), List.of());

    public static CellOutcome failed(List<CellProblem> problems) {
        return failed(problems, List.of());
    }

    public static CellOutcome failed(List<CellProblem> problems, List<String> notes) {
        return new CellOutcome(Status.ERROR, null, null, problems, List.copyOf(notes));
    }

    public static CellOutcome failed(String message, String explanation) {
        return failed(List.of(CellProblem.of(message, explanation)));
    }

    public static CellOutcome stopped(CellProblem why) {
        return new CellOutcome(Status.STOPPED, null, null, List.of(why), List.of());
    }
}
