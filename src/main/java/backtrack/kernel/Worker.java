package backtrack.kernel;

import org.jspecify.annotations.Nullable;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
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
public final class Worker implements AutoCloseable {
    /** Compiling does not count against a cell's time, but it may not take for ever either. */
    private static final Duration COMPILE_ALLOWANCE = Duration.ofSeconds(60);

    private static final String OUT_OF_MEMORY = "Terminating due to java.lang.OutOfMemoryError";

    private final Process process;
    private final Offspring offspring;
    private final Wire wire;
    private final Consumer<Event> events;
    private final Consumer<Boolean> windows;
    private final Consumer<TestNews> news;
    private final BlockingQueue<Reply> answers = new LinkedBlockingQueue<>();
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
    private volatile @Nullable Outcome ending;
    private volatile Reply.@Nullable Exiting exit;
    private volatile long strayLength;
    private volatile JobReport report = JobReport.NONE;

    /**
     * Starts a worker. Both listeners are called on a thread of its own.
     *
     * @param onScreen whether its windows may appear, if there is a display
     * @param windows told when its first window opens and when its last one closes
     */
    public Worker(
            Scratch scratch, boolean onScreen, Consumer<Event> events, Consumer<Boolean> windows) {
        this(
                secret -> new ProcessBuilder(Launch.command(secret, scratch.folder(), onScreen)),
                events,
                windows,
                _ -> {});
    }

    /** Starts a worker that runs exercises' tests, and no cells. */
    Worker(Function<String, ProcessBuilder> command, Consumer<TestNews> news) {
        this(command, _ -> {}, _ -> {}, news);
    }

    private Worker(
            Function<String, ProcessBuilder> command,
            Consumer<Event> events,
            Consumer<Boolean> windows,
            Consumer<TestNews> news) {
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
                    "Java could not be started to run cells: " + e.getMessage(), e);
        }
        offspring = new Offspring(process.toHandle());
        // A child that shares its pipe would otherwise hide the worker's death.
        var _ = process.onExit().thenRun(offspring::killWithWorker);
        wire = new Wire(secret, process.getInputStream(), process.getOutputStream(), this::stray);
        Thread.ofPlatform().name("worker " + process.pid()).daemon().start(this::listen);
    }

    /**
     * Runs a cell to its end, or until its time is up. Waiting for input takes none of its time.
     */
    public Outcome run(Job job, Optional<Duration> timeout) {
        return run(job, timeout, () -> false);
    }

    /** The same, but it is also stopped once it is no longer wanted. */
    public Outcome run(Job job, Optional<Duration> timeout, BooleanSupplier unwanted) {
        cell = job.cell();
        report = JobReport.NONE;
        whole = job.program().isWhole();
        return run(new Request.Run(job), timeout, unwanted);
    }

    Outcome run(Request request, Optional<Duration> timeout, BooleanSupplier unwanted) {
        strayLength = 0;
        started = false;
        startedAt = System.nanoTime();
        running = true;
        send(request);
        Reply answer;
        for (int look = 1; (answer = await(20)) == null; look++) {
            if (unwanted.getAsBoolean()) {
                close();
            } else if (look % 25 == 0) {
                offspring.note();
            }
            Duration taken = Duration.ofNanos(System.nanoTime() - startedAt);
            if (!waitingForInput
                    && timeout.isPresent()
                    && taken.compareTo(started ? timeout.get() : COMPILE_ALLOWANCE) > 0) {
                end(Endings.tooLong(started ? timeout.get() : COMPILE_ALLOWANCE));
            }
        }
        running = false;
        Outcome outcome = ((Reply.Finished) answer).outcome();
        if (outcome.status() == Outcome.Status.STOPPED) {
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
        send(new Request.Names(Map.copyOf(cells)));
    }

    /** How long the running cell's own code has been going. */
    public Duration busyFor() {
        return running && started ? Duration.ofNanos(System.nanoTime() - startedAt) : Duration.ZERO;
    }

    /** Completions, or else signatures, at a place in a cell that has these cells above it. */
    public Advice advise(boolean signatures, List<String> above, String text, int caret) {
        send(new Request.Advise(signatures, List.copyOf(above), text, caret));
        if (await(COMPILE_ALLOWANCE.toMillis()) instanceof Advice advice) {
            return advice;
        }
        close();
        return new Advice(caret, List.of());
    }

    /** Answers {@link Event.InputWanted} with a line and its break, or with "" for the end. */
    public void type(String line) {
        startedAt = System.nanoTime() - spentBeforeInput;
        waitingForInput = false;
        send(new Request.Input(line));
    }

    /** Uses idle time to warm up. Only for a worker that has run nothing. */
    public void rehearse() {
        send(new Request.Rehearse());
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
        send(new Request.Reset());
        return true;
    }

    /** Whether what it last ran left no trace in its JVM. */
    boolean isClean() {
        return recyclable && !gone;
    }

    public boolean isAlive() {
        return !gone;
    }

    /** Whether its state is still just what its cells made it. */
    public boolean isUndisturbed() {
        return !gone && !disturbed;
    }

    private @Nullable Reply await(long millis) {
        try {
            return answers.poll(millis, TimeUnit.MILLISECONDS);
        } catch (InterruptedException _) {
            close();
            return null;
        }
    }

    private void send(Request request) {
        try {
            wire.send(request);
        } catch (IOException _) {
            // It has died, and the listener is about to say why.
        }
    }

    private void listen() {
        try {
            while (wire.receive() instanceof Reply reply) {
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
        Outcome outcome = ending == null ? lastWords() : ending;
        boolean unexpected = !running && outcome.status() == Outcome.Status.ERROR;
        offspring.killWithWorker();
        try {
            windows.accept(false);
            if (unexpected) {
                events.accept(new Event.Failed(cell, outcome.problems().getFirst()));
            }
        } finally {
            answers.add(new Reply.Finished(outcome, false));
        }
    }

    private void hear(Reply reply) {
        switch (reply) {
            case Event event -> {
                if (event instanceof Event.InputWanted) {
                    spentBeforeInput = System.nanoTime() - startedAt;
                    waitingForInput = true;
                }
                events.accept(event);
            }
            case Reply.Started() -> {
                startedAt = System.nanoTime();
                started = true;
            }
            case Reply.Finished finished -> {
                recyclable = finished.recyclable();
                waitingForInput = false;
                if (!recyclable) {
                    offspring.note();
                }
                answers.add(finished);
            }
            case JobReport made -> report = made;
            case TestNews item -> news.accept(item);
            case Advice advice -> answers.add(advice);
            case Reply.Exiting where -> exit = where;
            case Reply.Disturbed() -> disturbed = true;
            case Reply.Windows(boolean open) -> windows.accept(open);
        }
    }

    private void stray(String text) {
        if (text.contains(OUT_OF_MEMORY)) {
            end(Endings.outOfMemory());
            return;
        }
        long before = strayLength;
        strayLength = before + text.length();
        if (before < WorkerSettings.OUTPUT_BYTES) {
            events.accept(new Event.Printed(cell, text, false));
        } else {
            events.accept(new Event.Overflowed(cell, strayLength - WorkerSettings.OUTPUT_BYTES));
        }
    }

    private Outcome lastWords() {
        awaitEnd();
        String status = process.isAlive() ? "" : String.valueOf(process.exitValue());
        Reply.Exiting where = exit;
        if (whole && where != null && status.equals("0")) {
            return Outcome.DONE;
        }
        return where == null ? Endings.died(status) : Endings.exited(status, where);
    }

    /** Gives a process that is on its way out a moment to go. */
    public void awaitEnd() {
        try {
            var _ = process.waitFor(2, TimeUnit.SECONDS);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized void end(Outcome outcome) {
        if (ending == null) {
            ending = outcome;
        }
        gone = true;
        offspring.killWithWorker();
    }

    /** Kills the worker. A cell that is running ends as stopped. */
    @Override
    public void close() {
        end(Endings.stopped());
    }
}
