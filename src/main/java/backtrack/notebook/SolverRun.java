package backtrack.notebook;

import backtrack.kernel.client.WorkerClient;
import backtrack.kernel.protocol.BoardData;
import backtrack.kernel.protocol.CellJob;
import backtrack.kernel.protocol.CellOutcome;
import backtrack.kernel.protocol.CellProblem;
import backtrack.kernel.protocol.CellUpdate;
import backtrack.kernel.protocol.ProgramLaunchOptions;
import backtrack.kernel.protocol.ReplayJournal;
import backtrack.notebook.program.ProgramSources;
import backtrack.platform.ScratchFolder;
import backtrack.puzzle.Puzzle;
import backtrack.search.SearchAnalysis;
import backtrack.search.detect.SearchHints;
import backtrack.trace.Recording;

import org.jspecify.annotations.Nullable;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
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
     * @param method the one to call if there is no {@code main}, or "" to have it chosen
     */
    public record Order(
            ProgramSources program, List<String> arguments, SearchHints hints, String method) {
        /** For a solver of a puzzle, or of none that is known. */
        public Order(
                ProgramSources program,
                List<String> arguments,
                Optional<Puzzle> puzzle,
                String board) {
            this(program, arguments, new SearchHints(board, puzzle, true), "");
        }

        Order readWith(SearchHints other) {
            return new Order(program, arguments, other, method);
        }

        Order calling(String other) {
            return new Order(program, arguments, hints, other);
        }

        /** For a text that stands alone. */
        public Order(
                String name,
                String text,
                List<String> arguments,
                Optional<Puzzle> puzzle,
                String board) {
            this(ProgramSources.of(name, text), arguments, puzzle, board);
        }

        public String name() {
            return program.name();
        }

        public String text() {
            return program.text();
        }
    }

    /** A handler that fails on every mouse move must not bury the rest. */
    private static final int MOST_FAILURES = 20;

    private final ScratchFolder scratch = new ScratchFolder();
    private final List<CellProblem> threadFailures = new CopyOnWriteArrayList<>();
    private volatile CellUpdate.@Nullable CallMadeUp madeUp;
    private final Order order;
    private final WorkerClient worker;
    private final SearchAnalysis analysis;
    private final CompletableFuture<CellOutcome> outcome = new CompletableFuture<>();

    /** Starts at once. The input gives a line with its break, or "" at the end, and may wait. */
    public SolverRun(
            Order order, Duration timeout, Consumer<CellUpdate> events, Supplier<String> input) {
        this(order, timeout, events, input, CellJob.AtEffect.PERFORM);
    }

    SolverRun(
            Order order,
            Duration timeout,
            Consumer<CellUpdate> events,
            Supplier<String> input,
            CellJob.AtEffect atEffect) {
        this.order = order;
        Path file = scratch.newRecording();
        Recording recording = new Recording(file);
        analysis = SearchAnalysis.start(recording, order.hints());
        worker =
                new WorkerClient(
                        scratch,
                        order.program().workingFolder(),
                        event -> {
                            if (event instanceof CellUpdate.InputWanted) {
                                Thread.ofPlatform().daemon().start(() -> type(input.get()));
                            } else if (event instanceof CellUpdate.Failed failed
                                    && threadFailures.size() < MOST_FAILURES) {
                                threadFailures.add(failed.problem());
                            } else if (event instanceof CellUpdate.CallMadeUp call) {
                                madeUp = call;
                                recording.noteMadeUpCall();
                            }
                            events.accept(event);
                        });

        boolean script = ProgramSources.isScript(order.name());
        ProgramLaunchOptions program =
                new ProgramLaunchOptions(
                        script ? ProgramLaunchOptions.Kind.SCRIPT : ProgramLaunchOptions.Kind.FILE,
                        List.copyOf(order.arguments()),
                        order.hints()
                                .puzzle()
                                .map(it -> BoardData.of(it, it.givens()))
                                .orElse(null),
                        order.program().others(),
                        List.copyOf(
                                order.program().resources().stream().map(Path::toString).toList()),
                        new ProgramLaunchOptions.Entry(
                                order.method(),
                                order.hints().readAs() == SearchHints.ReadAs.FOUND
                                        ? ""
                                        : order.hints().readAs().name().toLowerCase(Locale.ROOT)));
        CellJob job =
                new CellJob(
                        order.name(),
                        order.name(),
                        order.text(),
                        file.toAbsolutePath().toString(),
                        List.of(),
                        program,
                        ReplayJournal.EMPTY,
                        atEffect,
                        false,
                        List.of());
        Thread.ofPlatform()
                .name("solver")
                .daemon()
                .start(
                        () -> {
                            CellOutcome ended = worker.run(job, Optional.of(timeout));
                            worker.close();
                            recording.seal();
                            outcome.complete(withMadeUpCall(withThreadFailures(ended)));
                        });
    }

    /** An exception that nothing caught fails the run, on whichever thread and however late. */
    private CellOutcome withThreadFailures(CellOutcome ended) {
        if (threadFailures.isEmpty()) {
            return ended;
        }
        List<CellProblem> problems = new ArrayList<>(threadFailures);
        problems.addAll(ended.problems());
        CellOutcome.Status status =
                ended.status() == CellOutcome.Status.OK ? CellOutcome.Status.ERROR : ended.status();
        return new CellOutcome(status, ended.value(), ended.picture(), problems, ended.notes());
    }

    private CellOutcome withMadeUpCall(CellOutcome ended) {
        CellUpdate.CallMadeUp call = madeUp;
        if (call == null) {
            return ended;
        }
        List<String> notes = new ArrayList<>(ended.notes());
        notes.add(call.note());
        if (!ended.problems().isEmpty()) {
            notes.add(CellUpdate.CallMadeUp.NOT_BLAMED);
        }
        return new CellOutcome(
                ended.status(), ended.value(), ended.picture(), ended.problems(), notes);
    }

    /** The call that the kit made in place of a {@code main}, once it has been made. */
    public Optional<CellUpdate.CallMadeUp> madeUpCall() {
        return Optional.ofNullable(madeUp);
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
