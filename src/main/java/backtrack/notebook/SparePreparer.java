package backtrack.notebook;

import backtrack.kernel.protocol.CellJob;
import backtrack.kernel.protocol.CellOutcome;

import org.jspecify.annotations.Nullable;

import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Brings the spare worker to the state just above a cell, one replay at a time. */
final class SparePreparer {
    /** Nobody is watching the spare, so it gives up on a cell that may never end. */
    private static final Duration UNWATCHED = CellJob.TIME_LIMIT;

    private final CellList cellList;
    private final WorkerPair workers;
    private final CellJobs jobs;
    private final Notebook.Listener listener;

    /** Steps whose last one the spare could not finish, and will not try at every keystroke. */
    private List<CellInputs> hopeless = List.of();

    SparePreparer(
            CellList cellList, WorkerPair workers, CellJobs jobs, Notebook.Listener listener) {
        this.cellList = cellList;
        this.workers = workers;
        this.jobs = jobs;
        this.listener = listener;
    }

    /** With no cell, it only starts a worker. Gives whether there may be more to do. */
    boolean stepTowards(@Nullable NotebookCell cell) {
        List<CellInputs> plan = cell == null ? List.of() : cellList.above(cell);
        try {
            return !workers.isReady(plan)
                    && !isHopeless(plan)
                    && replayNext(workers.spare(plan, firstCell()), plan);
        } catch (UncheckedIOException _) {
            // No worker can start. The next run will say so.
            return false;
        }
    }

    /** After a run, a replay that failed before may work. */
    void tryAgain() {
        hopeless = List.of();
    }

    private String firstCell() {
        return cellList.cells().stream().findFirst().map(NotebookCell::source).orElse("");
    }

    private boolean isHopeless(List<CellInputs> plan) {
        return !hopeless.isEmpty() && CellInputs.begins(plan, hopeless);
    }

    private boolean replayNext(WorkerState state, List<CellInputs> plan) {
        int done = state.applied.size();
        if (done == plan.size()) {
            return false;
        }
        CellInputs step = plan.get(done);
        NotebookCell above = cellList.find(step.cell()).orElse(null);
        if (above == null) {
            return true;
        }
        boolean proven = !step.isModel() && cellList.isProven(above);
        CellRun replay =
                jobs.replay(state, above, step, proven ? Optional.empty() : Optional.of(UNWATCHED));
        if (replay.endedAs(CellOutcome.Status.ERROR) && !proven && !step.isModel()) {
            above.replaceRun(replay);
            listener.changed();
        } else if (!replay.endedAs(CellOutcome.Status.OK)) {
            // A result that still holds stays on show until a run needs this replay.
            hopeless = plan.subList(0, done + 1);
        }
        return true;
    }
}
