package backtrack.exercise;

import backtrack.kernel.client.WorkerClient;
import backtrack.kernel.protocol.AnswerWithTests.Source;
import backtrack.kernel.protocol.CellJob;
import backtrack.kernel.protocol.CellOutcome;
import backtrack.kernel.protocol.CellProblem;
import backtrack.kernel.protocol.CellUpdate;
import backtrack.kernel.protocol.ProgramLaunchOptions;
import backtrack.platform.ScratchFolder;
import backtrack.search.SearchAnalysis;
import backtrack.syntax.JavaLexer;
import backtrack.trace.Recording;

import org.jspecify.annotations.Nullable;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * Runs an answer on what a learner types, as two cells of a notebook would be run: the answer, and
 * then the input. A window that one run opens stays until the next. One thread at a time may run
 * it, and any may close it.
 */
public final class AnswerTrials implements AutoCloseable {
    /** What recordings and messages call the typed code. */
    public static final String INPUT = "your input";

    /**
     * How one run ended. Closing it deletes its recording.
     *
     * @param answer the text that was run
     * @param inAnswer whether the answer does not compile, so that the problems are in its text
     */
    public record Trial(
            String answer, CellOutcome outcome, boolean inAnswer, Optional<SearchAnalysis> run)
            implements AutoCloseable {
        @Override
        public void close() {
            run.ifPresent(SearchAnalysis::cancel);
            run.ifPresent(it -> it.recording().close());
        }
    }

    private final ScratchFolder scratch = new ScratchFolder();
    private final boolean onScreen;
    private volatile Consumer<CellUpdate> updates = _ -> {};
    private volatile @Nullable WorkerClient worker;
    private @Nullable WorkerClient spare;
    private volatile boolean closed;

    /** Starts nothing yet. A window appears only if it is to be on screen. */
    public AnswerTrials(boolean onScreen) {
        this.onScreen = onScreen;
    }

    /** Starts a worker, so that the first run need not wait for one. */
    public synchronized void warmUp(String answer) {
        if (worker == null) {
            keepSpare(answer);
        }
    }

    private synchronized void keepSpare(String answer) {
        if (spare == null && !closed) {
            spare = new WorkerClient(scratch, onScreen, this::hear, _ -> {});
            spare.warmUp(answer);
        }
    }

    private synchronized WorkerClient start() {
        WorkerClient started =
                spare != null && spare.isAlive()
                        ? spare
                        : new WorkerClient(scratch, onScreen, this::hear, _ -> {});
        spare = null;
        worker = started;
        if (closed) {
            started.close();
        }
        return started;
    }

    private void hear(CellUpdate update) {
        WorkerClient current = worker;
        if (update instanceof CellUpdate.Handled handled) {
            var _ = Path.of(handled.recording()).toFile().delete();
        } else if (update instanceof CellUpdate.InputWanted && current != null) {
            // An answer has no keyboard input under test either.
            current.type("");
        } else {
            updates.accept(update);
        }
    }

    private WorkerClient unused() {
        WorkerClient last = worker;
        if (last != null && last.recycle()) {
            return last;
        } else if (last != null) {
            last.close();
        }
        return start();
    }

    /**
     * Waits until the input has run.
     *
     * @param listener hears, on any thread, what is printed or shown, and what a handler throws
     */
    public Trial run(
            Exercise exercise,
            String answer,
            List<Source> helpers,
            String typed,
            Consumer<CellUpdate> listener,
            BooleanSupplier unwanted) {
        updates = _ -> {};
        WorkerClient fresh = unused();
        updates = listener;
        String name = exercise.name() + ".java";
        // With a statement in it, a cell's main is not called.
        String declarations = withHelpers(new Source(name, answer), helpers) + "\n\"\".length();";
        CellOutcome declared = run(fresh, name, declarations, null, unwanted);
        if (declared.status() != CellOutcome.Status.OK) {
            return new Trial(answer, declared, true, Optional.empty());
        }
        TrialInput input = new TrialInput(typed, exercise.name(), answer);
        Path file = scratch.newRecording();
        CellOutcome ended =
                run(fresh, INPUT, input.java(), file.toAbsolutePath().toString(), unwanted);
        if (onScreen && answer.contains("javafx.")) {
            // A worker that has started JavaFX cannot be used again.
            keepSpare(answer);
        }
        List<CellProblem> problems =
                ended.problems().stream().map(input::asTyped).map(AnswerTrials::noFlag).toList();
        var outcome =
                new CellOutcome(
                        ended.status(), ended.value(), ended.picture(), problems, ended.notes());
        Recording recording = new Recording(file);
        recording.seal();
        if (recording.steps() == 0) {
            recording.close();
            return new Trial(answer, outcome, false, Optional.empty());
        }
        SearchAnalysis analysis = SearchAnalysis.start(recording, "");
        analysis.choices().join();
        return new Trial(answer, outcome, false, Optional.of(analysis));
    }

    /** The window has no flag for the time limit. */
    private static CellProblem noFlag(CellProblem problem) {
        return problem.explanation().contains("--timeout")
                ? CellProblem.of(
                        problem.message(),
                        "Look for a loop or a recursion that never ends, or try a smaller input.")
                : problem;
    }

    private static CellOutcome run(
            WorkerClient worker,
            String name,
            String source,
            @Nullable String recording,
            BooleanSupplier unwanted) {
        return worker.run(
                CellJob.alone(name, name, source, recording, ProgramLaunchOptions.CELL),
                Optional.of(CellJob.TIME_LIMIT),
                unwanted);
    }

    /** The answer comes first, so that its lines keep their numbers. Then the files it mentions. */
    private static String withHelpers(Source answer, List<Source> helpers) {
        List<Source> files = new ArrayList<>(List.of(answer));
        for (int at = 0; at < files.size(); at++) {
            List<String> words = JavaLexer.words(files.get(at).text());
            helpers.stream()
                    .filter(it -> words.contains(it.className()) && !files.contains(it))
                    .forEach(files::add);
        }
        return AnswerSiblingFiles.inNoPackage(files).stream()
                .map(Source::text)
                .collect(Collectors.joining("\n"));
    }

    @Override
    public synchronized void close() {
        closed = true;
        Optional.ofNullable(worker).ifPresent(WorkerClient::close);
        Optional.ofNullable(spare).ifPresent(WorkerClient::close);
        scratch.close();
    }
}
