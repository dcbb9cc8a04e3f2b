package backtrack.notebook;

import backtrack.kernel.protocol.CellJob;
import backtrack.kernel.protocol.CellOutcome;
import backtrack.kernel.protocol.CellUpdate;
import backtrack.kernel.protocol.JobReport;
import backtrack.kernel.protocol.ReplayJournal;
import backtrack.kernel.protocol.WorkerEndMessages;
import backtrack.platform.ScratchFolder;
import backtrack.search.SearchAnalysis;
import backtrack.trace.Recording;

import org.jspecify.annotations.Nullable;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Has a worker replay or record one cell at a time, and stops it when asked. */
final class CellJobs {
    static final CellOutcome STOPPED = WorkerEndMessages.stopped();

    /** A replay that the learner stops is blamed on its cell only if that had run this long. */
    private static final Duration SUSPICIOUS = Duration.ofMillis(1500);

    private final CellList cellList;
    private final ScratchFolder scratch;
    private final Notebook.Options options;
    private final Notebook.Listener listener;
    private final BooleanSupplier delaysAnOrder;
    private @Nullable WorkerState busy;
    private @Nullable NotebookCell busyWith;
    private boolean stopping;
    private boolean blameReplay;
    private boolean closed;

    /**
     * @param delaysAnOrder whether the job is the spare's, and an order waits for it
     */
    CellJobs(
            CellList cellList,
            ScratchFolder scratch,
            Notebook.Options options,
            Notebook.Listener listener,
            BooleanSupplier delaysAnOrder) {
        this.cellList = cellList;
        this.scratch = scratch;
        this.options = options;
        this.listener = listener;
        this.delaysAnOrder = delaysAnOrder;
    }

    CellRun replay(
            WorkerState state, NotebookCell cell, CellInputs step, Optional<Duration> timeout) {
        CellRun replay = new CellRun(step.source(), step.hidden(), List.copyOf(state.applied));
        step.input().forEach(replay::typed);
        CellJob job = job(cell, replay, null, false);
        state.audible = false;
        state.replay = replay;
        CellOutcome outcome = perform(state, cell, job, timeout);
        state.replay = null;
        JobReport report = settle(state, cell, replay, job, outcome);
        replay.finish(replay.blockedAt().isPresent() || state.starved ? STOPPED : outcome);
        if (replay.endedAs(CellOutcome.Status.OK)) {
            state.applied.add(step);
            if (!step.isModel()) {
                state.unchecked.add(new WorkerState.Replayed(cell, replay, report));
            }
        }
        return replay;
    }

    CellOutcome record(WorkerState state, NotebookCell cell, CellRun run, boolean byUser) {
        Path file = scratch.newRecording();
        Recording recording = new Recording(file);
        run.watch(SearchAnalysis.start(recording, cell.hints()));
        listener.changed();
        state.live = true;
        state.audible = true;
        CellJob job = job(cell, run, file.toString(), byUser);
        CellOutcome outcome = perform(state, cell, job, options.timeout());
        recording.seal();
        settle(state, cell, run, job, outcome);
        if (outcome.status() == CellOutcome.Status.OK
                && !job.meantToFail()
                && run.blockedAt().isEmpty()) {
            state.applied.add(
                    new CellInputs(
                            cell.id(),
                            run.source,
                            run.input(),
                            cell.history.version(),
                            run.hidden));
        }
        return outcome;
    }

    private CellJob job(
            NotebookCell cell, CellRun run, @Nullable String recording, boolean byUser) {
        boolean batch = !options.interactive();
        boolean leftOut =
                batch ? cell.history.hasRun(run.source) : cell.history.areEffectsLeftOut();
        return new CellJob(
                cell.id(),
                cellList.name(cell),
                run.source,
                recording,
                run.input(),
                cell.program(),
                byUser ? ReplayJournal.EMPTY : cell.history.journal(run.source, run.basis(), batch),
                byUser
                        ? CellJob.AtEffect.PERFORM
                        : leftOut ? CellJob.AtEffect.LEAVE_OUT : CellJob.AtEffect.STOP,
                cell.isMeantToFail(),
                run.hidden);
    }

    /** Notes what a job has left behind, for its cell and in its worker. */
    private static JobReport settle(
            WorkerState state, NotebookCell cell, CellRun run, CellJob job, CellOutcome outcome) {
        JobReport report = outcome.equals(STOPPED) ? JobReport.NONE : state.worker.report();
        state.note(report);
        run.repeatable =
                outcome.status() != CellOutcome.Status.STOPPED
                        && !report.readFiles()
                        && report.journal().equals(ReplayJournal.EMPTY);
        if (job.atEffect() == CellJob.AtEffect.PERFORM) {
            cell.history.ran(run.source, run.basis(), report.journal());
        } else {
            cell.history.replayed(report.journal());
        }
        boolean undone = report.state() == JobReport.State.AS_BEFORE && run.input().isEmpty();
        if (!report.refused().isEmpty() && job.atEffect() == CellJob.AtEffect.STOP) {
            run.block(new BlockedReplay(cell, report.refused().getFirst()));
            state.spoiled |= !undone;
        } else if (outcome.status() == CellOutcome.Status.STOPPED
                || state.starved
                || report.state() == JobReport.State.UNUSABLE) {
            state.spoiled = true;
        } else if (outcome.status() == CellOutcome.Status.OK && !job.meantToFail()) {
            if (!report.refused().isEmpty()) {
                state.omitted.put(cell, report.refused().stream().distinct().toList());
            }
        } else if (!undone) {
            state.leftovers.add(cell);
        }
        return report;
    }

    private CellOutcome perform(
            WorkerState state, NotebookCell cell, CellJob job, Optional<Duration> timeout) {
        synchronized (this) {
            if (isStopping()) {
                return STOPPED;
            }
            busy = state;
            busyWith = cell;
        }
        try {
            state.worker.name(cellList.names());
            listener.projector().ifPresent(state.worker::project);
            return state.worker.run(job, timeout, () -> isInTheWay(state));
        } finally {
            synchronized (this) {
                busy = null;
            }
        }
    }

    synchronized void type(NotebookCell cell, String line) {
        CellRun run = cell.run().flatMap(CellRun::reader).orElse(null);
        if (busy != null && busyWith != null && run != null) {
            run.typed(line);
            run.add(new CellUpdate.Typed(busyWith.id(), line));
            busy.worker.type(line);
        }
    }

    synchronized boolean isStopping() {
        return stopping || closed;
    }

    synchronized boolean isReplayToBlame() {
        return blameReplay;
    }

    /**
     * Whether the spare has been long over a cell while an order waits. If the order needs that
     * cell, it is replayed again where the learner can see it and stop it.
     */
    private boolean isInTheWay(WorkerState state) {
        return delaysAnOrder.getAsBoolean() && isLongBusy(state);
    }

    private static boolean isLongBusy(WorkerState state) {
        return state.worker.busyFor().compareTo(SUSPICIOUS) > 0;
    }

    /** Ends the job in hand, and refuses others until {@link #resume}. */
    synchronized void stop() {
        stopping = true;
        if (busy != null) {
            blameReplay |= isLongBusy(busy);
            busy.worker.close();
        }
    }

    /** Ends the job in hand only if it is this cell's. */
    synchronized void abandon(NotebookCell cell) {
        if (busy != null && busyWith == cell) {
            busy.worker.close();
        }
    }

    synchronized void resume() {
        stopping = false;
        blameReplay = false;
    }

    /** Refuses all later jobs. */
    synchronized void close() {
        closed = true;
    }
}
