package backtrack.notebook;

import backtrack.kernel.Event;
import backtrack.kernel.Job;
import backtrack.kernel.Outcome;
import backtrack.kernel.Problem;
import backtrack.kernel.Scratch;
import backtrack.search.Analysis;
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
import java.util.regex.Pattern;

/**
 * Runs cells one at a time on a thread of its own, each on the state that the cells above it give.
 * With nothing to run, it gets the spare worker ready.
 */
final class Runner implements AutoCloseable {
    /** A replay that the learner stops is blamed on its cell only if that had run this long. */
    private static final Duration SUSPICIOUS = Duration.ofMillis(1500);

    /** Nobody is watching the spare, so it gives up on a cell that may never end. */
    private static final Duration UNWATCHED = Duration.ofSeconds(10);

    private static final Pattern MISSING_NAME = Pattern.compile("(?U)symbol:\\s+\\w+ (\\w+)");

    private static final Outcome STOPPED =
            new Outcome(
                    Outcome.Status.STOPPED,
                    null,
                    null,
                    List.of(Problem.of("Stopped.", "")),
                    List.of());

    private record Order(LiveCell cell, CompletableFuture<Run> done) {}

    private final Sheet sheet;
    private final Scratch scratch;
    private final Notebook.Options options;
    private final Notebook.Listener listener;
    private final Bench bench;
    private final Deque<Order> orders = new ArrayDeque<>();
    private @Nullable Order current;
    private Bench.@Nullable Seat busy;
    private @Nullable LiveCell busyWith;
    private @Nullable LiveCell focus;
    private boolean unprepared;
    private boolean stopping;
    private boolean blameReplay;
    private boolean closed;

    Runner(Sheet sheet, Scratch scratch, Notebook.Options options, Notebook.Listener listener) {
        this.sheet = sheet;
        this.scratch = scratch;
        this.options = options;
        this.listener = listener;
        bench = new Bench(scratch, options.interactive(), this::heard, listener::changed);
        Thread.ofPlatform().name("notebook").daemon().start(this::work);
    }

    synchronized CompletableFuture<Run> order(LiveCell cell) {
        for (Order waiting : orders) {
            if (waiting.cell() == cell) {
                return waiting.done();
            }
        }
        Order order = new Order(cell, new CompletableFuture<>());
        orders.add(order);
        if (current == null
                && busy != null
                && busyWith != null
                && sheet.number(busyWith) >= sheet.number(cell)
                && busy.worker.busyFor().compareTo(SUSPICIOUS) > 0) {
            busy.worker.close();
        }
        notifyAll();
        return order.done();
    }

    /** Gets a worker ready for a cell, or for null only started and warm. */
    synchronized void prepare(@Nullable LiveCell cell) {
        focus = cell;
        unprepared = options.interactive();
        notifyAll();
    }

    synchronized boolean isPrepared() {
        return !unprepared && busy == null;
    }

    synchronized boolean isWaiting(LiveCell cell) {
        return orders.stream().anyMatch(order -> order.cell() == cell);
    }

    synchronized boolean isBusy() {
        return current != null || !orders.isEmpty();
    }

    boolean hasWindows() {
        return bench.hasWindows();
    }

    synchronized void stop() {
        boolean waiting = isBusy();
        orders.forEach(order -> order.done().cancel(false));
        orders.clear();
        stopping = current != null;
        if (busy != null && waiting) {
            blameReplay = busy.worker.busyFor().compareTo(SUSPICIOUS) > 0;
            busy.worker.close();
        } else if (!waiting) {
            bench.dismiss();
        }
    }

    synchronized void type(LiveCell cell, String line) {
        Run run = cell.run;
        if (busy != null && run != null && run.wantsInput()) {
            run.typed(line);
            run.add(new Event.Typed(cell.id(), line));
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
                stopping = false;
            }
            if (order == null) {
                prepareFurther();
            } else {
                Run run = run(order.cell());
                synchronized (this) {
                    current = null;
                    prepare(order.cell());
                }
                listener.changed();
                order.done().complete(run);
            }
        }
    }

    private Run run(LiveCell cell) {
        Run run = new Run(cell.source(), sheet.above(cell));
        cell.replaceRun(run);
        listener.changed();
        Outcome outcome;
        try {
            Bench.Seat seat = catchUp(cell, run);
            outcome = seat == null ? STOPPED : record(seat, cell, run);
        } catch (UncheckedIOException e) {
            Problem problem = Problem.of(String.valueOf(e.getMessage()), "");
            outcome = new Outcome(Outcome.Status.ERROR, null, null, List.of(problem), List.of());
        }
        run.end(outcome, missingNames(cell, outcome));
        listener.finished(cell);
        return run;
    }

    private List<String> missingNames(LiveCell cell, Outcome outcome) {
        List<Pattern> missing =
                outcome.problems().stream()
                        .flatMap(problem -> MISSING_NAME.matcher(problem.message()).results())
                        .map(name -> Pattern.compile("(?U)[\\w>\\]]\\s+" + name.group(1) + "\\b"))
                        .toList();
        if (missing.isEmpty()) {
            return List.of();
        }
        return sheet.brokenAbove(cell).stream()
                .filter(
                        above ->
                                missing.stream()
                                        .anyMatch(name -> name.matcher(above.source()).find()))
                .map(
                        above ->
                                "Cell "
                                        + sheet.number(above)
                                        + " did not finish, so nothing that it declares exists"
                                        + " here.")
                .toList();
    }

    /** Replays the cells above on the worker that has least to do, or gives null if stopped. */
    private Bench.@Nullable Seat catchUp(LiveCell cell, Run run) {
        while (!isStopping()) {
            List<Step> plan = sheet.above(cell);
            Bench.Seat seat = bench.take(plan);
            if (seat.applied.size() == plan.size()) {
                run.start(plan);
                return seat;
            }
            Step step = plan.get(seat.applied.size());
            LiveCell above = sheet.find(step.cell()).orElse(null);
            if (above != null) {
                run.replaying(sheet.name(above));
                listener.changed();
                Outcome outcome = replay(seat, above, step, options.timeout());
                if (seat.starved && !isStopping()) {
                    run(above);
                } else if (outcome.status() != Outcome.Status.OK
                        && (!isStopping() || isReplayToBlame())) {
                    fail(above, step, seat, outcome);
                }
            }
        }
        return null;
    }

    private synchronized boolean isStopping() {
        return stopping || closed;
    }

    private synchronized boolean isReplayToBlame() {
        return blameReplay;
    }

    private void fail(LiveCell cell, Step step, Bench.Seat seat, Outcome outcome) {
        Run failed = new Run(step.source(), List.copyOf(seat.applied));
        failed.end(outcome, List.of());
        cell.replaceRun(failed);
        listener.changed();
    }

    private Outcome replay(Bench.Seat seat, LiveCell cell, Step step, Optional<Duration> timeout) {
        seat.replaying = true;
        Outcome outcome =
                perform(
                        seat,
                        cell,
                        new Job(cell.id(), sheet.name(cell), step.source(), null, step.input()),
                        timeout);
        seat.replaying = false;
        if (outcome.status() == Outcome.Status.OK && !seat.starved) {
            seat.applied.add(step);
        } else {
            seat.spoiled = true;
        }
        return outcome;
    }

    private Outcome record(Bench.Seat seat, LiveCell cell, Run run) {
        Path file = scratch.newRecording();
        Recording recording = new Recording(file);
        run.watch(Analysis.start(recording, cell.statedBoard()));
        listener.changed();
        Job job = new Job(cell.id(), sheet.name(cell), run.source, file.toString(), List.of());
        Outcome outcome = perform(seat, cell, job, options.timeout());
        recording.seal();
        if (outcome.status() == Outcome.Status.OK) {
            seat.applied.add(new Step(cell.id(), run.source, run.input()));
        } else {
            seat.spoiled = true;
        }
        return outcome;
    }

    private Outcome perform(Bench.Seat seat, LiveCell cell, Job job, Optional<Duration> timeout) {
        synchronized (this) {
            if (isStopping()) {
                blameReplay = false;
                return STOPPED;
            }
            busy = seat;
            busyWith = cell;
        }
        try {
            return seat.worker.run(job, timeout);
        } finally {
            synchronized (this) {
                busy = null;
            }
        }
    }

    /** One cell at a time, so that an order never waits for more than that. */
    private void prepareFurther() {
        LiveCell cell;
        synchronized (this) {
            cell = focus;
        }
        boolean more = false;
        try {
            List<Step> plan = cell == null ? List.of() : sheet.above(cell);
            more = !bench.isReady(plan) && replayNext(bench.spare(plan), plan);
        } catch (UncheckedIOException _) {
            // No worker can start. The next run will say so.
        }
        synchronized (this) {
            unprepared = more || cell != focus;
        }
    }

    private boolean replayNext(Bench.Seat seat, List<Step> plan) {
        if (seat.applied.size() == plan.size()) {
            return false;
        }
        Step step = plan.get(seat.applied.size());
        LiveCell above = sheet.find(step.cell()).orElse(null);
        if (above == null) {
            return true;
        }
        boolean proven =
                above.run().filter(it -> it.endedAs(Outcome.Status.OK)).isPresent()
                        && !sheet.isStale(above);
        Outcome outcome =
                replay(seat, above, step, proven ? Optional.empty() : Optional.of(UNWATCHED));
        if (outcome.status() == Outcome.Status.ERROR && !seat.starved) {
            fail(above, step, seat, outcome);
        }
        return outcome.status() != Outcome.Status.STOPPED && !seat.starved;
    }

    private void heard(Bench.Seat seat, Event event) {
        LiveCell cell = sheet.find(event.cell()).orElse(null);
        if (event instanceof Event.Handled handled) {
            watchHandler(cell, new Recording(Path.of(handled.recording())));
        } else if (seat.replaying && event instanceof Event.InputWanted) {
            seat.starved = true;
            seat.worker.close();
        } else if (cell != null && !seat.replaying) {
            runOf(cell).add(event);
            listener.heard(cell, event);
            listener.changed();
        }
    }

    /** A cell that was only replayed has no run, but its handlers are live all the same. */
    private synchronized Run runOf(LiveCell cell) {
        Run run = cell.run;
        if (run == null) {
            run = new Run(cell.source(), sheet.above(cell));
            run.end(new Outcome(Outcome.Status.OK, null, null, List.of(), List.of()), List.of());
            cell.replaceRun(run);
        }
        return run;
    }

    /** A handler's recording takes the visualiser only if it holds a search. */
    @SuppressWarnings("FutureReturnValueIgnored") // The choices always come, and never fail.
    private void watchHandler(@Nullable LiveCell cell, Recording recording) {
        Analysis analysis = Analysis.start(recording, cell == null ? "" : cell.statedBoard());
        analysis.choices()
                .thenAccept(
                        choices -> {
                            if (cell == null || choices.isEmpty()) {
                                Run.discard(analysis);
                            } else {
                                runOf(cell).watch(analysis);
                                listener.changed();
                            }
                        });
    }

    @Override
    public void close() {
        synchronized (this) {
            stop();
            closed = true;
            notifyAll();
        }
        bench.close();
    }
}
