package backtrack.kernel.protocol;

import org.jspecify.annotations.Nullable;

import java.io.Serializable;
import java.time.Duration;
import java.util.List;

/**
 * A cell to run.
 *
 * @param cell how messages and recordings refer to it
 * @param name how the learner refers to it, such as "cell 3"
 * @param recording the file to record to, or null for a replay
 * @param input the lines that a replay reads from {@code System.in}; "" is the end of input
 * @param program how to start it if it has no statements
 * @param journal what it is to be given again
 * @param meantToFail whether later cells should see nothing of it, even if it succeeds
 * @param hidden the stretches of its source that are a model answer, as in {@link CellText}
 */
public record CellJob(
        String cell,
        String name,
        String source,
        @Nullable String recording,
        List<String> input,
        ProgramLaunchOptions program,
        ReplayJournal journal,
        AtEffect atEffect,
        boolean meantToFail,
        List<Integer> hidden)
        implements Serializable {
    /** How long code may run while nobody can press Stop. */
    public static final Duration TIME_LIMIT = Duration.ofSeconds(10);

    /** What to do at an {@link SideEffect} for which the journal has no result. */
    public enum AtEffect {
        PERFORM,
        STOP,
        /** Go on without the rest of its statement, and without any that use its variable. */
        LEAVE_OUT
    }

    /** Code that the user asked to run, with no cell after it. */
    public static CellJob alone(
            String cell,
            String name,
            String source,
            @Nullable String recording,
            ProgramLaunchOptions program) {
        return new CellJob(
                cell,
                name,
                source,
                recording,
                List.of(),
                program,
                ReplayJournal.EMPTY,
                AtEffect.PERFORM,
                false,
                List.of());
    }

    public boolean isReplay() {
        return recording == null;
    }
}
