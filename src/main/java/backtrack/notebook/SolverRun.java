package backtrack.notebook;

import backtrack.kernel.client.WorkerClient;
import backtrack.kernel.protocol.BoardData;
import backtrack.kernel.protocol.CellJob;
import backtrack.kernel.protocol.CellOutcome;
import backtrack.kernel.protocol.CellUpdate;
import backtrack.kernel.protocol.ProgramLaunchOptions;
import backtrack.platform.ScratchFolder;
import backtrack.puzzle.Puzzle;
import backtrack.search.SearchAnalysis;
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

    private final ScratchFolder scratch = new ScratchFolder();
    private final Order order;
    private final WorkerClient worker;
    private final SearchAnalysis analysis;
    private final CompletableFuture<CellOutcome> outcome = new CompletableFuture<>();

    /** Starts at once. The input gives a line with its break, or "" at the end, and may wait. */
    public SolverRun(
            Order order, Duration timeout, Consumer<CellUpdate> events, Supplier<String> input) {
        this.order = order;
        Path file = scratch.newRecording();
        worker =
                new WorkerClient(
                        scratch,
                        false,
                        event -> {
                            if (event instanceof CellUpdate.InputWanted) {
                                Thread.ofPlatform().daemon().start(() -> type(input.get()));
                            }
                            events.accept(event);
                        },
                        _ -> {});
        Recording recording = new Recording(file);
        analysis =
                SearchAnalysis.start(
                        recording, new SearchAnalysis.Hints(order.board(), order.puzzle(), true));
        boolean script = order.name().toLowerCase(Locale.ROOT).endsWith(".jsh");
        ProgramLaunchOptions program =
                new ProgramLaunchOptions(
                        script ? ProgramLaunchOptions.Kind.SCRIPT : ProgramLaunchOptions.Kind.FILE,
                        List.copyOf(order.arguments()),
                        order.puzzle().map(it -> BoardData.of(it, it.givens())).orElse(null));
        CellJob job =
                CellJob.alone(order.name(), order.name(), order.text(), file.toString(), program);
        Thread.ofPlatform()
                .name("solver")
                .daemon()
                .start(
                        () -> {
                            CellOutcome ended = worker.run(job, Optional.of(timeout));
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
    public SearchAnalysis finished() {
        outcome.join();
        analysis.done().join();
        return analysis;
    }

    private void type(String line) {
        worker.type(line);
    }

    public SearchAnalysis analysis() {
        return analysis;
    }

    public CompletableFuture<CellOutcome> outcome() {
        return outcome;
    }

    @Override
    public void close() {
        worker.close();
        CellRun.discard(analysis);
        scratch.close();
    }
}
