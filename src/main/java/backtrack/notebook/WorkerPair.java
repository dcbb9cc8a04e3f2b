package backtrack.notebook;

import backtrack.kernel.protocol.WorkerReply;

import org.jspecify.annotations.Nullable;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/**
 * A notebook's two workers. The one on duty ran the last cell, and is ready for the next. The spare
 * stands just above the cell being edited, ready for it to be run again.
 */
final class WorkerPair implements AutoCloseable {
    private final Supplier<WorkerState> newWorker;
    private @Nullable WorkerState duty;
    private @Nullable WorkerState spare;
    private boolean closed;

    WorkerPair(Supplier<WorkerState> newWorker) {
        this.newWorker = newWorker;
    }

    /**
     * Puts on duty the worker that has least left to replay.
     *
     * @param passed the cells above the one to run that are not in the plan
     */
    synchronized WorkerState take(List<CellInputs> plan, Set<NotebookCell> passed) {
        if (duty != null && duty.mustGoOn(plan, passed)) {
            return duty;
        }
        if (duty == null || !duty.leadsTo(plan) || progress(spare, plan) > duty.applied.size()) {
            WorkerState relieved = duty;
            duty = spare == null ? relieved : spare;
            spare = spare == null ? null : relieved;
            if (spare != null) {
                spare.audible = false;
                if (spare.hasWindows || !spare.worker.isUndisturbed()) {
                    spare.worker.close();
                }
            }
        }
        duty = leadingTo(duty, plan);
        return duty;
    }

    private static int progress(@Nullable WorkerState state, List<CellInputs> plan) {
        return state != null && state.leadsTo(plan) ? state.applied.size() : -1;
    }

    /** The spare, on its way to a state. */
    synchronized WorkerState spare(List<CellInputs> plan, String firstCell) {
        WorkerState before = spare;
        spare = leadingTo(before, plan);
        if (spare != before) {
            spare.worker.warmUp(firstCell);
        }
        return spare;
    }

    /** Whether a cell that stands on these steps could start at once. */
    synchronized boolean isReady(List<CellInputs> plan) {
        return (spare != null && spare.isAt(plan))
                || (duty != null && duty.isAt(plan) && !duty.hasWindows);
    }

    private WorkerState leadingTo(@Nullable WorkerState state, List<CellInputs> plan) {
        if (state != null && (state.leadsTo(plan) || state.recycle())) {
            return state;
        } else if (state != null) {
            state.audible = false;
            state.worker.close();
        }
        WorkerState fresh = newWorker.get();
        if (closed) {
            fresh.worker.close();
        }
        return fresh;
    }

    synchronized boolean hasWindows() {
        return duty != null && duty.hasWindows;
    }

    synchronized Optional<WorkerReply.Windows> windowSpan() {
        return Optional.ofNullable(duty).flatMap(it -> it.worker.windowSpan());
    }

    /** Ends the worker on duty, with its windows. */
    synchronized void dismiss() {
        if (duty != null) {
            duty.worker.close();
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        dismiss();
        if (spare != null) {
            spare.worker.close();
            spare.worker.awaitEnd();
        }
        // One that is still dying could write a recording after its folder was emptied.
        if (duty != null) {
            duty.worker.awaitEnd();
        }
    }
}
