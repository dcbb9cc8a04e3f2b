package backtrack.notebook;

import backtrack.kernel.protocol.CellJob;
import backtrack.kernel.protocol.CellOutcome;
import backtrack.kernel.protocol.CellProblem;
import backtrack.kernel.protocol.CellUpdate;
import backtrack.kernel.protocol.JobReport;
import backtrack.kernel.protocol.ReplayJournal;
import backtrack.kernel.protocol.WorkerEndMessages;
import backtrack.kernel.protocol.WorkerReply;
import backtrack.lesson.Task;
import backtrack.platform.ScratchFolder;
import backtrack.search.SearchAnalysis;
import backtrack.trace.Recording;

import org.jspecify.annotations.Nullable;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;

/**
 * Runs cells one at a time on a thread of its own, each on the state that the cells above it give.
 * With nothing to run, it gets the spare worker ready.
 */
final class CellRunner implements AutoCloseable {
    /** A replay that the learner stops is blamed on its cell only if that had run this long. */
    private static final Duration SUSPICIOUS = Duration.ofMillis(1500);

    /** Nobody is watching the spare, so it gives up on a cell that may never end. */
    private static final Duration UNWATCHED = CellJob.TIME_LIMIT;

    private static final Duration VERDICT_POLL = Duration.ofMillis(5);

    private static final CellOutcome STOPPED = WorkerEndMessages.stopped();

    private record Order(NotebookCell cell, boolean model, CompletableFuture<CellRun> done) {}

    private final CellList cellList;
    private final ScratchFolder scratch;
    private final Notebook.Options options;
    private final Notebook.Listener listener;
    private final Runnable save;
    private final WorkerPair workers;
    private final ReplayWarnings notes;
    private final Deque<Order> orders = new ArrayDeque<>();
    private @Nullable Order current;
    private @Nullable WorkerState busy;
    private @Nullable NotebookCell busyWith;
    private @Nullable NotebookCell focus;

    /** Steps whose last one the spare could not finish, and will not try at every keystroke. */
    private List<CellInputs> hopeless = List.of();

    volatile @Nullable TaskJudge judge;
    private boolean unprepared;
    private boolean preparing;
    private boolean stopping;
    private boolean blameReplay;
    private boolean closed;

    CellRunner(
            CellList cellList,
            ScratchFolder scratch,
            Notebook.Options options,
            Notebook.Listener listener,
            Runnable save) {
        this.save = save;
        this.cellList = cellList;
        this.scratch = scratch;
        this.options = options;
        this.listener = listener;
        notes = new ReplayWarnings(cellList);
        WorkerOutputRouter router = new WorkerOutputRouter(cellList, listener);
        workers =
                new WorkerPair(
                        () ->
                                new WorkerState(
                                        scratch,
                                        options.interactive(),
                                        router::heard,
                                        listener::changed));
        Thread.ofPlatform().name("notebook").daemon().start(this::work);
    }

    synchronized CompletableFuture<CellRun> order(NotebookCell cell, boolean model) {
        for (Order waiting : orders) {
            if (waiting.cell() == cell && waiting.model() == model) {
                return waiting.done();
            }
        }
        Order order = new Order(cell, model, new CompletableFuture<>());
        if (closed) {
            order.done().cancel(false);
        } else {
            orders.add(order);
        }
        notifyAll();
        return order.done();
    }

    /** Gets a worker started, if no cell has asked for one yet. */
    synchronized void warmUp() {
        prepare(focus);
    }

    /** Gets a worker ready for a cell, or for null only started and warm. */
    synchronized void prepare(@Nullable NotebookCell cell) {
        focus = cell;
        unprepared = options.interactive();
        notifyAll();
    }

    synchronized boolean isPrepared() {
        return !unprepared && !preparing && !isBusy();
    }

    synchronized boolean isWaiting(NotebookCell cell) {
        return orders.stream().anyMatch(order -> order.cell() == cell);
    }

    synchronized boolean isBusy() {
        return current != null || !orders.isEmpty();
    }

    boolean hasWindows() {
        return workers.hasWindows();
    }

    Optional<WorkerReply.Windows> windowSpan() {
        return workers.windowSpan();
    }

    void stop() {
        List<Order> dropped;
        synchronized (this) {
            if (!isBusy()) {
                workers.dismiss();
            }
            dropped = takeOrders();
            stopCurrent();
        }
        dropped.forEach(order -> order.done().cancel(false));
    }

    private synchronized List<Order> takeOrders() {
        List<Order> all = List.copyOf(orders);
        orders.clear();
        return all;
    }

    /** Stops or cancels one cell, and leaves the others in the queue. */
    void withdraw(NotebookCell cell) {
        List<Order> dropped;
        synchronized (this) {
            dropped = orders.stream().filter(order -> order.cell() == cell).toList();
            orders.removeAll(dropped);
            if (current != null && current.cell() == cell) {
                stopCurrent();
            } else if (busy != null && busyWith == cell) {
                busy.worker.close();
            }
        }
        dropped.forEach(order -> order.done().cancel(false));
    }

    private synchronized void stopCurrent() {
        stopping = current != null;
        if (stopping && busy != null) {
            blameReplay |= busy.worker.busyFor().compareTo(SUSPICIOUS) > 0;
            busy.worker.close();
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

    private void work() {
        while (true) {
            Order order;
            synchronized (this) {
                while (!closed && orders.isEmpty() && !unprepared) {
                    try {
                        wait();
                    } catch (InterruptedException _) {
                        return;
                    }
                }
                if (closed) {
                    return;
                }
                order = orders.poll();
                current = order;
                blameReplay = false;
            }
            try {
                if (order == null) {
                    prepareFurther();
                } else {
                    carryOut(order);
                }
            } catch (RuntimeException e) {
                // A fault of the kit's own must not leave every later cell waiting.
                if (order != null) {
                    order.done().completeExceptionally(e);
                }
                Thread thread = Thread.currentThread();
                thread.getUncaughtExceptionHandler().uncaughtException(thread, e);
            }
        }
    }

    private void carryOut(Order order) {
        CellRun run;
        try {
            // A batch runs a cell again only to check an answer, which must not repeat its effects.
            NotebookCell cell = order.cell();
            CellRun fresh = order.model() ? modelRun(cell) : ownRun(cell);
            run =
                    run(
                            cell,
                            fresh,
                            options.interactive() || !cell.history.hasRun(fresh.source),
                            null);
            if (run.blockedAt().isPresent()) {
                takeOrders().forEach(next -> next.done().cancel(false));
            }
            awaitVerdict(cell, run);
        } finally {
            synchronized (this) {
                current = null;
                stopping = false;
                hopeless = List.of();
                prepare(order.cell());
            }
        }
        listener.changed();
        order.done().complete(run);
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
            return STOPPED;
        }
        TaskJudge checks = judge;
        if (checks != null && cell.task().isPresent() && run.hidden.isEmpty()) {
            run.check = checks.check(cell, run.source);
        }
        return record(state, cell, run, byUser);
    }

    /** Whose version the next cell is to use depends on the verdict, so that waits for it. */
    private void awaitVerdict(NotebookCell cell, CellRun run) {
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
        while (run.endedAs(CellOutcome.Status.OK) && !noted.isDone() && !isStopping()) {
            LockSupport.parkNanos(VERDICT_POLL.toNanos());
        }
    }

    /** Replays the cells above on the worker that has least to do, or gives null if it cannot. */
    private @Nullable WorkerState catchUp(NotebookCell cell, CellRun run) {
        while (!isStopping() && run.blockedAt().isEmpty()) {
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
        CellRun replay = replay(state, above, step, options.timeout());
        if (replay.endedAs(CellOutcome.Status.OK) || (isStopping() && !isReplayToBlame())) {
            return;
        } else if (step.isModel() && (replay.blockedAt().isEmpty() || !options.interactive())) {
            above.failedModel = replay;
            run.note(notes.modelFailed(above, replay.outcome().orElseThrow()));
        } else if (state.starved && !isStopping()) {
            run(above, ownRun(above), false, run);
        } else if (replay.blockedAt().isEmpty()) {
            if (isProven(above) && !isStopping()) {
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

    /** Whether it shows a good result that still holds. */
    private boolean isProven(NotebookCell cell) {
        return cell.run().filter(it -> it.endedAs(CellOutcome.Status.OK)).isPresent()
                && !cellList.isStale(cell);
    }

    private synchronized boolean isStopping() {
        return stopping || closed;
    }

    private synchronized boolean isReplayToBlame() {
        return blameReplay;
    }

    private CellRun replay(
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

    private CellOutcome record(WorkerState state, NotebookCell cell, CellRun run, boolean byUser) {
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

    /** One cell at a time, so that an order never waits for more than that. */
    private void prepareFurther() {
        NotebookCell cell;
        synchronized (this) {
            cell = focus;
            // Cleared first, so that a request that comes meanwhile is not lost.
            unprepared = false;
            preparing = true;
        }
        boolean more = false;
        try {
            List<CellInputs> plan = cell == null ? List.of() : cellList.above(cell);
            more =
                    !workers.isReady(plan)
                            && !isHopeless(plan)
                            && replayNext(workers.spare(plan, firstCell()), plan);
        } catch (UncheckedIOException _) {
            // No worker can start. The next run will say so.
        } finally {
            synchronized (this) {
                unprepared |= more;
                preparing = false;
            }
        }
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
        boolean proven = !step.isModel() && isProven(above);
        CellRun replay =
                replay(state, above, step, proven ? Optional.empty() : Optional.of(UNWATCHED));
        if (replay.endedAs(CellOutcome.Status.ERROR) && !proven && !step.isModel()) {
            above.replaceRun(replay);
            listener.changed();
        } else if (!replay.endedAs(CellOutcome.Status.OK)) {
            // A result that still holds stays on show until a run needs this replay.
            hopeless = plan.subList(0, done + 1);
        }
        return true;
    }

    /**
     * Whether the spare has been long over a cell while an order waits. If the order needs that
     * cell, it is replayed again where the learner can see it and stop it.
     */
    private synchronized boolean isInTheWay(WorkerState state) {
        return preparing && !orders.isEmpty() && state.worker.busyFor().compareTo(SUSPICIOUS) > 0;
    }

    @Override
    public void close() {
        synchronized (this) {
            closed = true;
            notifyAll();
        }
        stop();
        workers.close();
    }
}
