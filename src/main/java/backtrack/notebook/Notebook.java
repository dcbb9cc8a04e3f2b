package backtrack.notebook;

import backtrack.kernel.protocol.CellOutcome;
import backtrack.kernel.protocol.CellText;
import backtrack.kernel.protocol.CellUpdate;
import backtrack.kernel.protocol.CompletionReply;
import backtrack.kernel.protocol.WorkerReply;
import backtrack.kernel.protocol.WorkerRequest;
import backtrack.lesson.Block;
import backtrack.platform.ScratchFolder;
import backtrack.run.SourceLine;
import backtrack.trace.Symbol;
import backtrack.workspace.LessonEdits;
import backtrack.workspace.LessonResults;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;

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

        default void heard(NotebookCell cell, CellUpdate event) {}

        default void finished(NotebookCell cell) {}

        /** The learner's work has changed, and should be saved. */
        default void edited(LessonEdits edits) {}

        /** A cell has been edited or added. It is called on the thread that did that. */
        default void codeChanged() {}

        /** The screen for cells' windows, if a class is watching. It is asked before each run. */
        default Optional<WorkerRequest.Projector> projector() {
            return Optional.empty();
        }
    }

    private final CellList cellList;
    private final Listener listener;
    private final ScratchFolder scratch = new ScratchFolder();
    private final CompletionClient assistant = new CompletionClient(scratch);
    private final CellRunner runner;

    public Notebook(List<Block.Cell> cells, LessonEdits edits, Options options, Listener listener) {
        this.listener = listener;
        cellList = new CellList(cells, edits);
        runner = new CellRunner(cellList, scratch, options, listener, this::save);
    }

    public List<NotebookCell> cells() {
        return cellList.cells();
    }

    public Optional<NotebookCell> cell(String id) {
        return cellList.find(id);
    }

    /** A cell's place among the cells, from 1. */
    public int number(NotebookCell cell) {
        return cellList.number(cell);
    }

    /** Such as "Cell 3", for the cell that a line is in. */
    public String nameOfCell(SourceLine line) {
        return cells().stream()
                .filter(cell -> cell.has(line))
                .map(cell -> "Cell " + number(cell))
                .map(name -> isHidden(line) ? name + ": the model answer, hidden" : name)
                .findFirst()
                .orElse("Code that is in no cell");
    }

    /** Whether a cell, or one that it stands on, has changed since its result was made. */
    public boolean isStale(NotebookCell cell) {
        return cellList.isStale(cell);
    }

    /** All that has been done to the lesson, as it would be saved. */
    public LessonEdits edits() {
        return cellList.edits();
    }

    public LessonResults results() {
        return cellList.results();
    }

    /** Saves what the learner predicts of a cell. "" skips the prediction. */
    public void guess(NotebookCell cell, String typed) {
        change(it -> it.withGuess(cell.id(), typed));
    }

    /** Saves how many of a task's hints are open. */
    public void noteHints(NotebookCell cell, int opened) {
        change(it -> it.withHints(cell.id(), opened));
    }

    public void noteAnswerSeen(NotebookCell cell) {
        change(it -> it.withAnswerSeen(cell.id()));
    }

    private void change(UnaryOperator<LessonResults> change) {
        if (cellList.change(change)) {
            save();
        }
    }

    /** From now on, a task is checked whenever its cell runs. Until then, none can pass. */
    public void checkTasksWith(TaskJudge judge) {
        runner.judgeWith(judge);
    }

    /** Tells the listener that something which is shown with the cells has changed. */
    public void announceChange() {
        listener.changed();
    }

    /** A sentence that names the tasks whose model answers a cell's code uses, or "". */
    public String modelNote(NotebookCell cell) {
        return cellList.modelUse(cell).sentence();
    }

    /** The cells above that the learner has added or changed, and that this one stands on. */
    public List<CellText> learnersAbove(NotebookCell cell) {
        return cellList.above(cell).stream()
                .filter(step -> !step.isModel())
                .flatMap(step -> cell(step.cell()).stream())
                .filter(it -> it.original().isEmpty() || it.isEdited())
                .map(it -> new CellText(it.id(), cellList.name(it), it.source(), List.of()))
                .toList();
    }

    /** Whether a line is in the model's version of a task, and not in the learner's. */
    public boolean isHidden(SourceLine line) {
        return cell(line.source())
                .flatMap(NotebookCell::task)
                .filter(
                        task ->
                                new Symbol.Source("", task.model(), task.bounds())
                                        .shown()
                                        .equals(line.text()))
                .isPresent();
    }

    public void edit(NotebookCell cell, String source) {
        cell.source = source;
        runner.prepare(cell);
        listener.codeChanged();
        save();
    }

    /** Adds a cell of the learner's own, with this many cells before it. */
    public NotebookCell addScratch(int index, String source) {
        NotebookCell cell = cellList.add(index, source);
        listener.codeChanged();
        save();
        return cell;
    }

    public void removeScratch(NotebookCell cell) {
        if (cell.original().isEmpty()) {
            cellList.remove(cell);
            runner.withdraw(cell);
            cell.replaceRun(null);
            save();
        }
    }

    /** Takes a new version of the lesson. The learner's edits and the warm workers stay. */
    public void reload(List<Block.Cell> cells) {
        letGo(cellList.reload(cells));
    }

    /** Takes these cells just as they are, for a file that already holds the edits. */
    void replace(List<Block.Cell> cells) {
        letGo(cellList.replace(cells, LessonEdits.NONE));
    }

    private void letGo(List<NotebookCell> cells) {
        for (NotebookCell gone : cells) {
            runner.withdraw(gone);
            gone.replaceRun(null);
        }
        listener.changed();
    }

    private void save() {
        synchronized (cellList) {
            listener.edited(cellList.edits());
        }
        listener.changed();
    }

    /** Queues a cell. The future is cancelled if {@link #stop} comes before its turn. */
    public CompletableFuture<CellRun> run(NotebookCell cell) {
        CompletableFuture<CellRun> done = new CompletableFuture<>();
        var _ =
                runner.order(cell, false)
                        .thenAccept(
                                run -> {
                                    boolean intended =
                                            (cell.isMeantToFail() && run.blockedAt().isEmpty())
                                                    || run.endedAs(CellOutcome.Status.OK);
                                    if (intended && cellList.markRan(cell)) {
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

    /** Runs a task's model answer in view, with its source hidden. That passes nothing. */
    public CompletableFuture<CellRun> runModel(NotebookCell cell) {
        return runner.order(cell, true);
    }

    /** Lets replays go on without the statements of a cell that have effects, until it is run. */
    public void leaveOutEffects(NotebookCell cell) {
        cell.history.leaveOutEffects();
    }

    /** Queues every cell, from the top, but for the tasks that the learner has not begun. */
    public List<CompletableFuture<CellRun>> runAll() {
        return cells().stream()
                .filter(cell -> cell.isEdited() || !cell.usesModel())
                .map(this::run)
                .toList();
    }

    /** Stops the running cell and those queued, or else closes the cells' windows. */
    public void stop() {
        runner.stop();
        listener.changed();
    }

    /** Answers a cell that reads {@code System.in}: a line with its break, or "" for the end. */
    public void type(NotebookCell cell, String line) {
        runner.type(cell, line);
        listener.changed();
    }

    public boolean isQueued(NotebookCell cell) {
        return runner.isWaiting(cell);
    }

    public boolean isBusy() {
        return runner.isBusy();
    }

    /** Whether a window that a cell opened is still open. */
    public boolean hasWindows() {
        return runner.hasWindows();
    }

    /** How far across the screen those windows reach. */
    public Optional<WorkerReply.Windows> windowSpan() {
        return runner.windowSpan();
    }

    /** Starts a worker ahead of need. It runs nothing of the lesson. */
    public void warmUp() {
        runner.warmUp();
    }

    /** Whether the spare worker has got as far as it will. */
    public boolean isSpareReady() {
        return runner.isPrepared();
    }

    public CompletableFuture<CompletionReply> completions(
            NotebookCell cell, String text, int caret) {
        return assistant.ask(false, cellList.above(cell), text, caret);
    }

    public CompletableFuture<CompletionReply> signatures(
            NotebookCell cell, String text, int caret) {
        return assistant.ask(true, cellList.above(cell), text, caret);
    }

    @Override
    public void close() {
        runner.close();
        assistant.close();
        cells().forEach(NotebookCell::close);
        scratch.close();
    }
}
