package backtrack.kernel;

import java.io.Serializable;
import java.util.List;

/** What a worker sends its client. */
sealed interface Reply extends Serializable
        permits Event,
                Reply.Started,
                Reply.Finished,
                Reply.Exiting,
                Reply.Disturbed,
                Reply.Windows,
                JobReport,
                TestNews,
                Advice {
    /** The time limit starts now: the cell has compiled, or it is only waiting for its threads. */
    record Started() implements Reply {}

    /** A recyclable worker would keep no trace of its cells after a reset. */
    record Finished(Outcome outcome, boolean recyclable) implements Reply {}

    /** The learner's code called {@code System.exit} from here. */
    record Exiting(int line, List<String> calls) implements Reply {}

    /** A handler ran, so the state is no longer what the cells alone would give. */
    record Disturbed() implements Reply {}

    record Windows(boolean open) implements Reply {}
}
