package backtrack.exercise;

import java.util.Optional;

/**
 * How a task stands, with the text that its cell holds now.
 *
 * @param verdict empty for a pass from an earlier day, and where the cell's own errors say it all
 * @param note what else the learner needs to know, or ""
 */
public record TaskState(Stage stage, Optional<CheckVerdict> verdict, String note) {
    /** A task that has been edited since its check is not tried. */
    public enum Stage {
        NOT_TRIED,
        CHECKING,
        FAILED,
        PASSED
    }

    static TaskState of(Stage stage) {
        return new TaskState(stage, Optional.empty(), "");
    }
}
