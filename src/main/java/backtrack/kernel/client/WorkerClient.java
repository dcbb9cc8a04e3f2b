package backtrack.kernel.client;

import backtrack.kernel.protocol.CellJob;
import backtrack.kernel.protocol.CellOutcome;
import backtrack.kernel.protocol.CellUpdate;
import backtrack.kernel.protocol.CompletionReply;
import backtrack.kernel.protocol.JobReport;
import backtrack.kernel.protocol.MessageChannel;
import backtrack.kernel.protocol.TestProgress;
import backtrack.kernel.protocol.WorkerEndMessages;
import backtrack.kernel.protocol.WorkerReply;
import backtrack.kernel.protocol.WorkerRequest;
import backtrack.kernel.protocol.WorkerSettings;
import backtrack.platform.ScratchFolder;

import org.jspecify.annotations.Nullable;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * A worker JVM, seen from outside. One thread at a time runs cells in it; any thread may stop it.
 * Stopping kills the process, because nothing gentler ends a loop inside library code.
 */
public final class WorkerClient implements AutoCloseable {
    /** The kit's own work does not count against a cell's time, but may not take for ever. */
    private static final Duration PREPARING_TIMEOUT = Duration.ofMinutes(2);

    private static final String OUT_OF_MEMORY = "Terminating due to java.lang.OutOfMemoryError";

    private final Process process;
    private final ChildProcesses children;
    private final MessageChannel channel;
    private final Consumer<CellUpdate> events;
    private final Consumer<Boolean> windows;
    private final Consumer<TestProgress> news;
    private final BlockingQueue<WorkerReply> answers = new LinkedBlockingQueue<>();
    private volatile String cell = "";
    private volatile boolean running;
    private volatile boolean whole;
    private volatile long startedAt;
    private volatile long spentBeforeInput;
    private volatile boolean started;
    private volatile boolean waitingForInput;
    private volatile boolean recyclable = true;
    private volatile boolean disturbed;
    private volatile boolean gone;
    private volatile @Nullable CellOutcome ending;
    private volatile WorkerReply.@Nullable Exiting exit;
    private volatile WorkerReply.@Nullable Windows windowSpan;
    private volatile long strayLength;
    private volatile JobReport report = JobReport.NONE;

    /**
     * Starts a worker. Both listeners are called on a thread of its own.
     *
     * @param onScreen whether its windows may appear, if there is a display
     * @param windows told when its first window opens and when its last one closes
     */
    public WorkerClient(
            ScratchFolder scratch,
            boolean onScreen,
            Consumer<CellUpdate> events,
            Consumer<Boolean> windows) {
        this(
                secret -> WorkerCommandLine.forCells(secret, scratch.folder(), onScreen),
                events,
                windows,
                _ -> {});
    }

    /** Starts a worker for one whole program, in a folder or else where the kit runs. */
    public WorkerClient(ScratchFolder scratch, Optional<Path> folder, Consumer<CellUpdate> events) {
        this(
                secret ->
                        WorkerCommandLine.forProgram(
                                secret, scratch.folder(), folder.orElse(WorkerCommandLine.HERE)),
                events,
                _ -> {},
                _ -> {});
    }

    /** Starts a worker that runs exercises' tests, and no cells. */
    WorkerClient(Function<String, ProcessBuilder> command, Consumer<TestProgress> news) {
        this(command, _ -> {}, _ -> {}, news);
    }

    private WorkerClient(
            Function<String, ProcessBuilder> command,
            Consumer<CellUpdate> events,
            Consumer<Boolean> windows,
            Consumer<TestProgress> news) {
        this.news = news;
        this.events = events;
        this.windows = windows;
        String secret = Long.toHexString(UUID.randomUUID().getLeastSignificantBits());
        ProcessBuilder builder = command.apply(secret);
        // A JVM announces these on its standard error, which would land in a cell's output.
        builder.environment()
                .keySet()
                .removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        try {
            process = builder.redirectErrorStream(true).start();
            if (!builder.command().contains(secret)) {
                // It is sent with the first request.
                process.getOutputStream()
                        .write((secret + "\n").getBytes(StandardCharsets.US_ASCII));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(
                    "Java could not be started to run the code: " + e.getMessage(), e);
        }
        children = new ChildProcesses(process.toHandle());
        // A child that shares its pipe would otherwise hide the worker's death.
        var _ = process.onExit().thenRun(children::killWithWorker);
        channel =
                new MessageChannel(
                        secret, process.getInputStream(), process.getOutputStream(), this::stray);
        Thread.ofPlatform().name("worker " + process.pid()).daemon().start(this::listen);
    }

    /**
     * Runs a cell to its end, or until its time is up. Waiting for input takes none of its time.
     */
    public CellOutcome run(CellJob job, Optional<Duration> timeout) {
        return run(job, timeout, () -> false);
    }

    /** The same, but it is also stopped once it is no longer wanted. */
    public CellOutcome run(CellJob job, Optional<Duration> timeout, BooleanSupplier unwanted) {
        cell = job.cell();
        report = JobReport.NONE;
        whole = job.program().isWhole();
        return run(new WorkerRequest.Run(job), timeout, unwanted);
    }

    CellOutcome run(WorkerRequest request, Optional<Duration> timeout, BooleanSupplier unwanted) {
        strayLength = 0;
        started = false;
        startedAt = System.nanoTime();
        running = true;
        send(request);
        WorkerReply answer;
        for (int look = 1; (answer = await(20)) == null; look++) {
            if (unwanted.getAsBoolean()) {
                close();
            } else if (look % 25 == 0) {
                children.note();
            }
            Duration taken = Duration.ofNanos(System.nanoTime() - startedAt);
            if (!waitingForInput
                    && timeout.isPresent()
                    && taken.compareTo(started ? timeout.get() : PREPARING_TIMEOUT) > 0) {
                end(
                        started
                                ? WorkerEndMessages.tooLong(timeout.get())
                                : WorkerEndMessages.notReady(PREPARING_TIMEOUT));
            }
        }
        running = false;
        CellOutcome outcome = ((WorkerReply.Finished) answer).outcome();
        if (outcome.status() == CellOutcome.Status.STOPPED) {
            close();
        }
        return outcome;
    }

    /** About the job that ended last. */
    public JobReport report() {
        return report;
    }

    /** Tells it what the learner now calls each cell, by its id. */
    public void name(Map<String, String> cells) {
        send(new WorkerRequest.Names(Map.copyOf(cells)));
    }

    public void project(WorkerRequest.Projector screen) {
        send(screen);
    }

    /** How long the running cell's own code has been going. */
    public Duration busyFor() {
        return running && started ? Duration.ofNanos(System.nanoTime() - startedAt) : Duration.ZERO;
    }

    /** Completions, or else signatures, at a place in a cell that has these cells above it. */
    public CompletionReply advise(boolean signatures, List<String> above, String text, int caret) {
        send(new WorkerRequest.Advise(signatures, List.copyOf(above), text, caret));
        if (await(PREPARING_TIMEOUT.toMillis()) instanceof CompletionReply advice) {
            return advice;
        }
        close();
        return new CompletionReply(caret, List.of());
    }

    /** Answers {@link CellUpdate.InputWanted} with a line and its break, or with "" for the end. */
    public void type(String line) {
        startedAt = System.nanoTime() - spentBeforeInput;
        waitingForInput = false;
        send(new WorkerRequest.Input(line));
    }

    /** Uses idle time to warm up. Only for a worker that has run nothing. */
    public void warmUp(String likely) {
        send(new WorkerRequest.WarmUp(likely));
    }

    /**
     * Forgets every cell and keeps the warm JVM, unless the cells may have left a trace in it.
     *
     * @return whether it is as good as new
     */
    public boolean recycle() {
        if (!recyclable || gone) {
            return false;
        }
        send(new WorkerRequest.Reset());
        return true;
    }

    /** Whether what it last ran left no trace in its JVM. */
    boolean isClean() {
        return recyclable && !gone;
    }

    /** Where its windows are, while it has any. */
    public Optional<WorkerReply.Windows> windowSpan() {
        return Optional.ofNullable(windowSpan).filter(it -> it.open() && !gone);
    }

    public boolean isAlive() {
        return !gone;
    }

    /** Whether its state is still just what its cells made it. */
    public boolean isUndisturbed() {
        return !gone && !disturbed;
    }

    private @Nullable WorkerReply await(long millis) {
        try {
            return answers.poll(millis, TimeUnit.MILLISECONDS);
        } catch (InterruptedException _) {
            close();
            return null;
        }
    }

    private void send(WorkerRequest request) {
        try {
            channel.send(request);
        } catch (IOException _) {
            // It has died, and the listener is about to say why.
        }
    }

    private void listen() {
        try {
            while (channel.receive() instanceof WorkerReply reply) {
                hear(reply);
            }
        } catch (IOException _) {
            // Killed half way through a message.
        } finally {
            mourn();
        }
    }

    private void mourn() {
        gone = true;
        CellOutcome outcome = ending == null ? lastWords() : ending;
        boolean unexpected = !running && outcome.status() == CellOutcome.Status.ERROR;
        children.killWithWorker();
        try {
            windows.accept(false);
            if (unexpected) {
                events.accept(new CellUpdate.Failed(cell, outcome.problems().getFirst()));
            }
        } finally {
            answers.add(new WorkerReply.Finished(outcome, false));
        }
    }

    private void hear(WorkerReply reply) {
        switch (reply) {
            case CellUpdate event -> {
                if (event instanceof CellUpdate.InputWanted) {
                    spentBeforeInput = System.nanoTime() - startedAt;
                    waitingForInput = true;
                }
                events.accept(event);
            }
            case WorkerReply.Started() -> {
                startedAt = System.nanoTime();
                started = true;
            }
            case WorkerReply.Ended() -> {
                startedAt = System.nanoTime();
                started = false;
            }
            case WorkerReply.Finished finished -> {
                recyclable = finished.recyclable();
                waitingForInput = false;
                if (!recyclable) {
                    children.note();
                }
                answers.add(finished);
            }
            case JobReport made -> report = made;
            case TestProgress item -> news.accept(item);
            case CompletionReply advice -> answers.add(advice);
            case WorkerReply.Exiting where -> exit = where;
            case WorkerReply.Disturbed() -> disturbed = true;
            case WorkerReply.Windows now -> {
                windowSpan = now;
                windows.accept(now.open());
            }
        }
    }

    private void stray(String text) {
        if (text.contains(OUT_OF_MEMORY)) {
            end(WorkerEndMessages.outOfMemory());
            return;
        }
        long before = strayLength;
        strayLength = before + text.length();
        if (before < WorkerSettings.OUTPUT_BYTES) {
            events.accept(new CellUpdate.Printed(cell, text, false));
        } else {
            events.accept(
                    new CellUpdate.Overflowed(cell, strayLength - WorkerSettings.OUTPUT_BYTES));
        }
    }

    private CellOutcome lastWords() {
        awaitEnd();
        String status = process.isAlive() ? "" : String.valueOf(process.exitValue());
        WorkerReply.Exiting where = exit;
        if (whole && where != null && status.equals("0")) {
            return CellOutcome.DONE;
        }
        return where == null
                ? WorkerEndMessages.died(status, whole)
                : WorkerEndMessages.exited(status, where, whole);
    }

    /** Gives a process that is on its way out a moment to go. */
    public void awaitEnd() {
        try {
            var _ = process.waitFor(2, TimeUnit.SECONDS);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized void end(CellOutcome outcome) {
        if (ending == null) {
            ending = outcome;
        }
        gone = true;
        children.killWithWorker();
    }

    /** Kills the worker. A cell that is running ends as stopped. */
    @Override
    public void close() {
        end(WorkerEndMessages.stopped());
    }
}
