package backtrack.kernel.protocol;

import java.io.Serializable;
import java.util.List;

/** What a worker sends its client. */
public sealed interface WorkerReply extends Serializable
        permits CellUpdate,
                WorkerReply.Started,
                WorkerReply.Ended,
                WorkerReply.Finished,
                WorkerReply.Exiting,
                WorkerReply.Disturbed,
                WorkerReply.Windows,
                JobReport,
                TestProgress,
                CompletionReply {
    /** The time limit starts now: the cell has compiled, or it is only waiting for its threads. */
    record Started() implements WorkerReply {}

    /** The cell's own code is over, and what is left is the kit's work. */
    record Ended() implements WorkerReply {}

    /** A recyclable worker would keep no trace of its cells after a reset. */
    record Finished(CellOutcome outcome, boolean recyclable) implements WorkerReply {}

    /** The learner's code called {@code System.exit} from here. */
    record Exiting(String file, int line, List<String> calls) implements WorkerReply {}

    /** A handler ran, so the state is no longer what the cells alone would give. */
    record Disturbed() implements WorkerReply {}

    /** How far across the screen its windows reach. Both are NaN if none has a place there. */
    record Windows(boolean open, double left, double right) implements WorkerReply {}
}
