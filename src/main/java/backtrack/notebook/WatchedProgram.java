package backtrack.notebook;

import backtrack.kernel.protocol.CellJob;
import backtrack.kernel.protocol.CellOutcome;
import backtrack.kernel.protocol.CellProblem;
import backtrack.kernel.protocol.CellUpdate;
import backtrack.lesson.LessonException;
import backtrack.notebook.program.ProgramSources;
import backtrack.search.SearchAnalysis;
import backtrack.search.detect.SearchHints;
import backtrack.workspace.FileWatcher;

import org.jspecify.annotations.Nullable;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/**
 * A program that is run again whenever one of its files is saved. A save that does not compile
 * leaves the last run in place. Editors save unasked, so a run that a save started is stopped just
 * before it would write a file, start a process or open a connection.
 */
public final class WatchedProgram implements AutoCloseable {
    /** Reads the program as it is now. */
    public interface Source {
        SolverRun.Order read() throws LessonException;
    }

    /** Why the files as they are now cannot be run. A problem names its file, if it has one. */
    public record Refusal(Optional<ProgramSources> program, List<CellProblem> problems) {}

    /**
     * What there is to show.
     *
     * @param run the latest that got going
     * @param starting whether a newer one is on its way
     */
    public record State(Optional<SolverRun> run, Optional<Refusal> refusal, boolean starting) {}

    private record Attempt(SolverRun run, ProgramInputLog.Reader input) {
        void close() {
            input.close();
            run.close();
        }
    }

    private static final long LOOK_NANOS = 20_000_000;

    private final Source source;
    private final Duration timeout;
    private final Consumer<CellUpdate> events;
    private final ProgramInputLog input;
    private final FileWatcher watcher = new FileWatcher(List.of(), _ -> reread(false));
    private final Object reading = new Object();
    private final List<Attempt> open = new CopyOnWriteArrayList<>();
    private volatile Runnable changed = () -> {};
    private volatile String method = "";
    private volatile @Nullable SearchHints hints;
    private @Nullable Attempt shown;
    private @Nullable Attempt starting;
    private @Nullable Refusal refusal;
    private SolverRun.@Nullable Order latest;
    private boolean watching;
    private boolean closed;

    /** Nothing runs until {@link #run}. */
    public WatchedProgram(
            Source source, Duration timeout, Consumer<CellUpdate> events, ProgramInputLog input) {
        this.source = source;
        this.timeout = timeout;
        this.events = events;
        this.input = input;
    }

    /** The listener is called on any thread, and must not block. */
    public void onChange(Runnable listener) {
        changed = listener;
    }

    public synchronized State state() {
        // The caller may have seen it get going before the thread that waits for that has.
        if (starting != null && isGoing(starting)) {
            settle(starting, null);
        }
        return new State(
                Optional.ofNullable(shown).map(Attempt::run),
                Optional.ofNullable(refusal),
                starting != null);
    }

    /** Runs it as the user asked: with its effects, and with new input if that can be had. */
    public synchronized SolverRun run(SolverRun.Order order) {
        input.forget();
        return start(order, CellJob.AtEffect.PERFORM);
    }

    /** The same with the files as they are now. It waits for the disk. */
    public void run() {
        reread(true);
    }

    /** The same, and from now on by this method, for a program with no {@code main}. */
    public void runFrom(String chosen) {
        method = chosen;
        run();
    }

    /** Has its later runs read as the viewer has chosen to read this one. */
    public void readWith(SearchHints chosen) {
        hints = chosen;
    }

    /** It has a lock of its own, so that the viewer never waits for the disk. */
    private void reread(boolean asked) {
        synchronized (reading) {
            try {
                SolverRun.Order order = source.read();
                take(method.isEmpty() ? order : order.calling(method), asked);
            } catch (LessonException | UncheckedIOException e) {
                refuse(String.valueOf(e.getMessage()));
            }
        }
    }

    private synchronized void take(SolverRun.Order order, boolean asked) {
        if (asked && !closed) {
            run(order);
        } else if (!closed && !order.equals(latest)) {
            start(order, CellJob.AtEffect.STOP);
        }
    }

    private synchronized void refuse(String why) {
        dropStarting();
        latest = null;
        refusal = new Refusal(Optional.empty(), List.of(CellProblem.of(why, "")));
        changed.run();
    }

    private SolverRun start(SolverRun.Order order, CellJob.AtEffect atEffect) {
        dropStarting();
        latest = order;
        watchFiles();
        ProgramInputLog.Reader reader = input.reader(() -> changed.run());
        SolverRun.Order read = order.readWith(Objects.requireNonNullElse(hints, order.hints()));
        Attempt attempt =
                new Attempt(new SolverRun(read, timeout, events, reader, atEffect), reader);
        open.add(attempt);
        starting = attempt;
        changed.run();
        Thread.ofPlatform().name("program start").daemon().start(() -> await(attempt));
        return attempt.run();
    }

    /** Starts to look for saves, and takes in any that came since the files were read. */
    public void watch() {
        synchronized (this) {
            watching = true;
            watchFiles();
        }
        reread(false);
    }

    private void watchFiles() {
        if (watching && latest != null) {
            List<Path> files = new ArrayList<>(latest.program().paths().values());
            files.addAll(latest.program().missing());
            watcher.watch(files);
        }
    }

    private void await(Attempt attempt) {
        SolverRun run = attempt.run();
        while (!run.analysis().choices().isDone() && !isGoing(attempt)) {
            LockSupport.parkNanos(LOOK_NANOS);
        }
        if (isGoing(attempt)) {
            settle(attempt, null);
        } else {
            CellOutcome outcome = run.outcome().join();
            List<CellProblem> problems = new ArrayList<>(outcome.problems());
            outcome.notes().forEach(note -> problems.add(CellProblem.of(note, "")));
            if (problems.isEmpty()) {
                problems.add(CellProblem.of("nothing in it runs.", ""));
            }
            settle(attempt, new Refusal(Optional.of(run.order().program()), problems));
        }
        run.outcome().join();
        changed.run();
    }

    /** Whether a run has a board cannot be known while it waits for its input. */
    private static boolean isGoing(Attempt attempt) {
        SearchAnalysis analysis = attempt.run().analysis();
        return (analysis.choices().isDone() || attempt.input().isWaiting())
                && analysis.recording().steps() > 0;
    }

    private synchronized void settle(Attempt attempt, @Nullable Refusal why) {
        if (!attempt.equals(starting) || closed) {
            return;
        }
        starting = null;
        refusal = why;
        if (why == null) {
            shown = attempt;
        } else if (shown != null) {
            release(attempt.run());
        }
        changed.run();
    }

    private void dropStarting() {
        if (starting != null) {
            release(starting.run());
            starting = null;
        }
    }

    /** Ends every run older than this one, which the viewer now shows, but for one to be kept. */
    public void releaseBefore(SolverRun current, Optional<SolverRun> kept) {
        open.stream()
                .map(Attempt::run)
                .takeWhile(it -> !it.equals(current))
                .filter(it -> !kept.equals(Optional.of(it)))
                .toList()
                .forEach(this::release);
    }

    private void release(SolverRun run) {
        open.stream()
                .filter(it -> it.run().equals(run))
                .findFirst()
                .filter(open::remove)
                .ifPresent(Attempt::close);
    }

    public boolean wantsInput() {
        return open.stream().anyMatch(it -> it.input().isWaiting());
    }

    /** A line with its break. */
    public void type(String line) {
        input.add(line);
    }

    @Override
    public synchronized void close() {
        closed = true;
        watcher.close();
        open.forEach(it -> release(it.run()));
    }
}
