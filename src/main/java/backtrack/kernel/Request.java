package backtrack.kernel;

import java.io.Serializable;
import java.util.List;
import java.util.Map;

/** What the client asks of a worker. */
sealed interface Request extends Serializable {
    record Run(Job job) implements Request {}

    /** A line for {@code System.in} with its line break, or "" for the end of input. */
    record Input(String line) implements Request {}

    /** What the learner calls each cell, by its id. Adding a cell renumbers those below. */
    record Names(Map<String, String> cells) implements Request {}

    /** Forget every cell. */
    record Reset() implements Request {}

    /** Warm up the compiler and the recorder while there is nothing to do. */
    record Rehearse() implements Request {}

    record Advise(boolean signatures, List<String> above, String text, int caret)
            implements Request {}
}
