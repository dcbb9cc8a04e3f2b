package backtrack.kernel;

import org.jspecify.annotations.Nullable;

import java.io.Serializable;
import java.time.Duration;
import java.util.List;

/**
 * A cell to run.
 *
 * @param cell how messages and recordings refer to it
 * @param name how the learner refers to it, such as "cell 3"
 * @param recording the file to record to, or null for a silent replay
 * @param input the lines that a replay reads from {@code System.in}; "" is the end of input
 * @param program how to start it if it has no statements
 */
public record Job(
        String cell,
        String name,
        String source,
        @Nullable String recording,
        List<String> input,
        Program program)
        implements Serializable {
    /** How long code may run while nobody can press Stop. */
    public static final Duration TIME_LIMIT = Duration.ofSeconds(10);

    boolean isReplay() {
        return recording == null;
    }
}
