package backtrack.notebook;

import backtrack.kernel.Advice;
import backtrack.kernel.Event;
import backtrack.kernel.Outcome;
import backtrack.kernel.Scratch;
import backtrack.lesson.Block;
import backtrack.workspace.Edits;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * An open lesson. A cell's result is always what running the lesson from the top would give: a cell
 * runs on a fresh state, after a silent replay of the cells above it, which has no effect outside
 * Java. No method here waits for a cell, and opening a lesson runs none of its code.
 */
public final class Notebook implements AutoCloseable {
    /**
     * How cells are run.
     *
     * @param interactive whether someone is editing: a spare worker is kept, and windows are real
     */
    public record Options(boolean interactive, Optional<Duration> timeout) {
        public static final Options WINDOW = new Options(true, Optional.empty());

        public static Options batch(Duration timeout) {
            return new Options(false, Optional.of(timeout));
        }
    }

    /** Called on the notebook's own threads. */
    public interface Listener {
        /** Something that is on show may have changed. */
        default void changed() {}

        default void heard(LiveCell cell, Event event) {}

        default void finished(LiveCell cell) {}

        /** The learner's work has changed, and should be saved. */
        default void edited(Edits edits) {}
    }

    private final Sheet sheet;
    private final Listener listener;
    private final Scratch scratch = new Scratch();
    private final Assistant assistant = new Assistant(scratch);
    private final Runner runner;

    public Notebook(List<Block.Cell> cells, Edits edits, Options options, Listener listener) {
        this.listener = listener;
        sheet = new Sheet(cells, edits);
        runner = new Runner(sheet, scratch, options, listener);
    }

    public List<LiveCell> cells() {
        return sheet.cells();
    }

    public Optional<LiveCell> cell(String id) {
        return sheet.find(id);
    }

    /** A cell's place among the cells, from 1. */
    public int number(LiveCell cell) {
        return sheet.number(cell);
    }

    /** Whether a cell, or one that it stands on, has changed since its result was made. */
    public boolean isStale(LiveCell cell) {
        return sheet.isStale(cell);
    }

    /** All that has been done to the lesson, as it would be saved. */
    public Edits edits() {
        return sheet.edits();
    }

    public void edit(LiveCell cell, String source) {
        cell.source = source;
        runner.prepare(cell);
        save();
    }

    /** Adds a cell of the learner's own, with this many cells before it. */
    public LiveCell addScratch(int index, String source) {
        LiveCell cell = sheet.add(index, source);
        save();
        return cell;
    }

    public void removeScratch(LiveCell cell) {
        if (cell.original().isEmpty()) {
            sheet.remove(cell);
            runner.withdraw(cell);
            cell.replaceRun(null);
            save();
        }
    }

    /** Takes a new version of the lesson. The learner's edits and the warm workers stay. */
    public void reload(List<Block.Cell> cells) {
        for (LiveCell gone : sheet.reload(cells)) {
            runner.withdraw(gone);
            gone.replaceRun(null);
        }
        listener.changed();
    }

    private void save() {
        synchronized (sheet) {
            listener.edited(sheet.edits());
        }
        listener.changed();
    }

    /** Queues a cell. The future is cancelled if {@link #stop} comes before its turn. */
    public CompletableFuture<Run> run(LiveCell cell) {
        CompletableFuture<Run> done = new CompletableFuture<>();
        var _ =
                runner.order(cell)
                        .thenAccept(
                                run -> {
                                    boolean intended =
                                            (cell.isMeantToFail() && run.blockedAt().isEmpty())
                                                    || run.endedAs(Outcome.Status.OK);
                                    if (intended && sheet.markRan(cell)) {
                                        save();
                                    }
                                    done.complete(run);
                                })
                        // Unwrapped, or a cancellation would read as a failure.
                        .whenComplete(
                                (_, failure) -> {
                                    if (failure != null) {
                                        done.completeExceptionally(
                                                Objects.requireNonNullElse(
                                                        failure.getCause(), failure));
                                    }
                                });
        listener.changed();
        return done;
    }

    /** Lets replays go on without the statements of a cell that have effects, until it is run. */
    public void leaveOutEffects(LiveCell cell) {
        cell.history.leaveOutEffects();
    }

    /** Queues every cell, from the top. */
    public List<CompletableFuture<Run>> runAll() {
        return cells().stream().map(this::run).toList();
    }

    /** Stops the running cell and those queued, or else closes the cells' windows. */
    public void stop() {
        runner.stop();
        listener.changed();
    }

    /** Answers a cell that reads {@code System.in}: a line with its break, or "" for the end. */
    public void type(LiveCell cell, String line) {
        runner.type(cell, line);
        listener.changed();
    }

    public boolean isQueued(LiveCell cell) {
        return runner.isWaiting(cell);
    }

    public boolean isBusy() {
        return runner.isBusy();
    }

    /** Whether a window that a cell opened is still open. */
    public boolean hasWindows() {
        return runner.hasWindows();
    }

    /** Starts a worker ahead of need. It runs nothing of the lesson. */
    public void warmUp() {
        runner.warmUp();
    }

    /** Whether the spare worker has got as far as it will. */
    public boolean isSpareReady() {
        return runner.isPrepared();
    }

    public CompletableFuture<Advice> completions(LiveCell cell, String text, int caret) {
        return assistant.ask(false, sheet.above(cell), text, caret);
    }

    public CompletableFuture<Advice> signatures(LiveCell cell, String text, int caret) {
        return assistant.ask(true, sheet.above(cell), text, caret);
    }

    @Override
    public void close() {
        runner.close();
        assistant.close();
        cells().forEach(cell -> cell.run().ifPresent(Run::close));
        scratch.close();
    }
}
