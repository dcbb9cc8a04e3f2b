package backtrack.notebook;

import backtrack.kernel.protocol.CellOutcome;
import backtrack.kernel.protocol.CellProblem;
import backtrack.lesson.Task;

import org.jspecify.annotations.Nullable;

import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;

/** Runs a cell on the state that the cells above it give, and has a task checked. */
final class CellExecutor {
    private static final Duration VERDICT_POLL = Duration.ofMillis(5);

    volatile @Nullable TaskJudge judge;
    private final CellList cellList;
    private final WorkerPair workers;
    private final CellJobs jobs;
    private final Notebook.Options options;
    private final Notebook.Listener listener;
    private final Runnable save;
    private final ReplayWarnings notes;

    CellExecutor(
            CellList cellList,
            WorkerPair workers,
            CellJobs jobs,
            Notebook.Options options,
            Notebook.Listener listener,
            Runnable save) {
        this.cellList = cellList;
        this.workers = workers;
        this.jobs = jobs;
        this.options = options;
        this.listener = listener;
        this.save = save;
        notes = new ReplayWarnings(cellList);
    }

    /** Runs the cell's own text, or else its task's model answer. */
    CellRun run(NotebookCell cell, boolean model) {
        CellRun fresh = model ? modelRun(cell) : ownRun(cell);
        // A batch runs a cell again only to check an answer, which must not repeat its effects.
        return run(cell, fresh, options.interactive() || !cell.history.hasRun(fresh.source), null);
    }

    private CellRun ownRun(NotebookCell cell) {
        return new CellRun(cell.source(), List.of(), cellList.above(cell));
    }

    private CellRun modelRun(NotebookCell cell) {
        Task task = cell.task().orElseThrow();
        return new CellRun(task.model(), task.bounds(), cellList.above(cell));
    }

    /**
     * Only a cell that the user ran may have effects. Another is run to be given input, or checked.
     */
    private CellRun run(NotebookCell cell, CellRun run, boolean byUser, @Nullable CellRun waiting) {
        if (waiting != null) {
            waiting.waitFor(run);
        }
        cell.replaceRun(run);
        listener.changed();
        CellOutcome outcome;
        try {
            outcome = blankIn(cell, run).orElseGet(() -> runAndCheck(cell, run, byUser));
        } catch (UncheckedIOException e) {
            outcome = CellOutcome.failed(String.valueOf(e.getMessage()), "");
        }
        MissingNameCause.notes(cellList, cell, outcome).forEach(run::note);
        run.finish(run.blockedAt().map(notes::blocked).orElse(outcome));
        listener.finished(cell);
        return run;
    }

    private static Optional<CellOutcome> blankIn(NotebookCell cell, CellRun run) {
        return cell.task()
                .flatMap(task -> task.blankIn(run.source))
                .map(
                        blank ->
                                CellProblem.in(
                                        run.source,
                                        blank.start(),
                                        blank.end(),
                                        "There is still a blank to fill.",
                                        "Replace each `___` with code, and run the cell again."))
                .map(problem -> CellOutcome.failed(List.of(problem)));
    }

    /** A task is checked while it runs, so a loop that never ends gets its verdict too. */
    private CellOutcome runAndCheck(NotebookCell cell, CellRun run, boolean byUser) {
        WorkerState state = catchUp(cell, run);
        if (state == null) {
            return CellJobs.STOPPED;
        }
        TaskJudge checks = judge;
        if (checks != null && cell.task().isPresent() && run.hidden.isEmpty()) {
            run.check = checks.check(cell, run.source);
        }
        return jobs.record(state, cell, run, byUser);
    }

    /** Whose version the next cell is to use depends on the verdict, so that waits for it. */
    void awaitVerdict(NotebookCell cell, CellRun run) {
        CompletableFuture<Boolean> check = run.check;
        if (check == null) {
            return;
        }
        CompletableFuture<Void> noted =
                check.thenAccept(
                        passes -> {
                            if (cellList.judged(cell, run, passes)) {
                                save.run();
                            }
                        });
        while (run.endedAs(CellOutcome.Status.OK) && !noted.isDone() && !jobs.isStopping()) {
            LockSupport.parkNanos(VERDICT_POLL.toNanos());
        }
    }

    /** Replays the cells above on the worker that has least to do, or gives null if it cannot. */
    private @Nullable WorkerState catchUp(NotebookCell cell, CellRun run) {
        while (!jobs.isStopping() && run.blockedAt().isEmpty()) {
            List<CellInputs> plan = cellList.above(cell);
            WorkerState state = workers.take(plan, cellList.passedOver(cell));
            if (state.applied.size() == plan.size()) {
                notes.before(state).forEach(run::note);
                run.start(plan);
                return state;
            }
            CellInputs step = plan.get(state.applied.size());
            NotebookCell above = cellList.find(step.cell()).orElse(null);
            if (above != null) {
                run.replaying(cellList.name(above));
                listener.changed();
                replayFor(run, state, above, step);
            }
        }
        return null;
    }

    private void replayFor(CellRun run, WorkerState state, NotebookCell above, CellInputs step) {
        CellRun replay = jobs.replay(state, above, step, options.timeout());
        if (replay.endedAs(CellOutcome.Status.OK)
                || (jobs.isStopping() && !jobs.isReplayToBlame())) {
            return;
        } else if (step.isModel() && (replay.blockedAt().isEmpty() || !options.interactive())) {
            above.failedModel = replay;
            run.note(notes.modelFailed(above, replay.outcome().orElseThrow()));
        } else if (state.starved && !jobs.isStopping()) {
            run(above, ownRun(above), false, run);
        } else if (replay.blockedAt().isEmpty()) {
            if (cellList.isProven(above) && !jobs.isStopping()) {
                run.note(notes.failed(above, replay.outcome().orElseThrow()));
            }
            above.replaceRun(replay);
            listener.changed();
        } else if (options.interactive()) {
            run.block(replay.blockedAt().orElseThrow());
        } else {
            // With nobody to ask, every cell is to have its effects once, and this one has not.
            run(above, ownRun(above), true, run);
        }
    }
}
