package backtrack.kernel;

import java.io.Serializable;
import java.util.List;

/**
 * What a job did to its worker and to the world, which the client needs for later replays.
 *
 * @param refused the effects that it came to and was not allowed
 * @param undone whether the worker's state is as it was before the job
 */
public record JobReport(Journal journal, List<Effect> refused, boolean readFiles, boolean undone)
        implements Reply, Serializable {
    /** For a job whose worker ended under it. */
    public static final JobReport NONE = new JobReport(Journal.EMPTY, List.of(), false, false);
}
