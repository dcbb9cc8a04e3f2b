package backtrack.notebook;

import backtrack.kernel.Event;
import backtrack.kernel.Job;
import backtrack.kernel.Outcome;
import backtrack.kernel.Picture;
import backtrack.kernel.Program;
import backtrack.kernel.Scratch;
import backtrack.kernel.Worker;
import backtrack.puzzle.Puzzle;
import backtrack.search.Analysis;
import backtrack.trace.Recording;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * One run of anyone's program, with no lesson round it. Closing it ends it and deletes its
 * recording.
 */
public final class SolverRun implements AutoCloseable {
    /**
     * What to run.
     *
     * @param name the file's name, which tells a script from a source file
     * @param board the variable that is the board, or "" to have it found
     */
    public record Order(
            String name,
            String text,
            List<String> arguments,
            Optional<Puzzle> puzzle,
            String board) {}

    private final Scratch scratch = new Scratch();
    private final Order order;
    private final Worker worker;
    private final Analysis analysis;
    private final CompletableFuture<Outcome> outcome = new CompletableFuture<>();

    /** Starts at once. The input gives a line with its break, or "" at the end, and may wait. */
    public SolverRun(
            Order order, Duration timeout, Consumer<Event> events, Supplier<String> input) {
        this.order = order;
        Path file = scratch.newRecording();
        worker =
                new Worker(
                        scratch,
                        false,
                        event -> {
                            if (event instanceof Event.InputWanted) {
                                Thread.ofPlatform().daemon().start(() -> type(input.get()));
                            }
                            events.accept(event);
                        },
                        _ -> {});
        Recording recording = new Recording(file);
        analysis =
                Analysis.start(recording, new Analysis.Hints(order.board(), order.puzzle(), true));
        boolean script = order.name().toLowerCase(Locale.ROOT).endsWith(".jsh");
        Program program =
                new Program(
                        script ? Program.Kind.SCRIPT : Program.Kind.FILE,
                        List.copyOf(order.arguments()),
                        order.puzzle().map(it -> Picture.of(it, it.givens())).orElse(null));
        Job job = Job.alone(order.name(), order.name(), order.text(), file.toString(), program);
        Thread.ofPlatform()
                .name("solver")
                .daemon()
                .start(
                        () -> {
                            Outcome ended = worker.run(job, Optional.of(timeout));
                            worker.close();
                            recording.seal();
                            outcome.complete(ended);
                        });
    }

    /** A run with no input, whose output is not wanted. */
    public static SolverRun unattended(Order order, Duration timeout) {
        return new SolverRun(order, timeout, _ -> {}, () -> "");
    }

    public Order order() {
        return order;
    }

    /** Waits until the program has ended and its recording has been read. */
    public Analysis finished() {
        outcome.join();
        analysis.done().join();
        return analysis;
    }

    private void type(String line) {
        worker.type(line);
    }

    public Analysis analysis() {
        return analysis;
    }

    public CompletableFuture<Outcome> outcome() {
        return outcome;
    }

    @Override
    public void close() {
        worker.close();
        Run.discard(analysis);
        scratch.close();
    }
}
