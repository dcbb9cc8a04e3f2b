package backtrack.kernel.protocol;

import java.io.Serializable;
import java.util.List;

/**
 * What a job did to its worker and to the world, which the client needs for later replays.
 *
 * @param refused the effects that it came to and was not allowed
 */
public record JobReport(
        ReplayJournal journal, List<SideEffect> refused, boolean readFiles, State state)
        implements WorkerReply, Serializable {
    /** For a job whose worker ended under it. */
    public static final JobReport NONE =
            new JobReport(ReplayJournal.EMPTY, List.of(), false, State.UNUSABLE);

    /** The worker's variables and declarations after the job. */
    public enum State {
        AS_BEFORE,
        CHANGED,
        /** For instance, a cell that did not compile has replaced an older declaration. */
        UNUSABLE
    }
}
