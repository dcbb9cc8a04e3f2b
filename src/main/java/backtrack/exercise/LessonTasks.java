package backtrack.exercise;

import backtrack.exercise.TaskState.Stage;
import backtrack.kernel.protocol.CellJob;
import backtrack.kernel.protocol.CellOutcome;
import backtrack.lesson.Lesson;
import backtrack.notebook.CellRun;
import backtrack.notebook.Notebook;
import backtrack.notebook.NotebookCell;

import org.jspecify.annotations.Nullable;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.UnaryOperator;

/**
 * Checks the tasks of an open lesson as their cells run, on a thread of its own, and keeps each
 * one's latest verdict.
 */
public final class LessonTasks implements AutoCloseable {
    private static final String UNFINISHED =
            "The checks pass, but the cell itself did not run to its end. Mend that, and run it"
                    + " again.";

    private static final class Attempt {
        final String source;
        volatile @Nullable CheckVerdict verdict;

        Attempt(String source) {
            this.source = source;
        }

        Optional<CheckVerdict> verdict() {
            return Optional.ofNullable(verdict);
        }
    }

    private final Notebook notebook;
    private volatile List<Path> courses = List.of();
    private final Duration limit;
    private final Map<String, Attempt> attempts = new ConcurrentHashMap<>();
    private final ExecutorService thread =
            Executors.newSingleThreadExecutor(Thread.ofPlatform().name("tasks").daemon().factory());
    private @Nullable AnswerChecker checker;
    private volatile boolean closed;

    public LessonTasks(Notebook notebook) {
        this(notebook, CellJob.TIME_LIMIT);
    }

    /** The limit is for each check. */
    public LessonTasks(Notebook notebook, Duration limit) {
        this.notebook = notebook;
        this.limit = limit;
        notebook.checkTasksWith(this::check);
    }

    /** Starts the checker's worker ahead of need, if the lesson has a task that is still to do. */
    public synchronized void warmUp() {
        if (!closed && notebook.cells().stream().anyMatch(NotebookCell::usesModel)) {
            thread.execute(this::checker);
        }
    }

    public TaskState state(NotebookCell cell) {
        Attempt attempt = attempts.get(cell.id());
        Optional<CellRun> run = cell.run().filter(it -> it.isOf(cell.source()));
        Optional<CellOutcome> outcome = run.flatMap(CellRun::outcome);
        boolean passed = cell.task().isPresent() && !cell.usesModel();
        if (outcome.filter(LessonTasks::didNotCompile).isPresent()) {
            return TaskState.of(Stage.FAILED);
        } else if (attempt == null
                || !attempt.source.equals(cell.source())
                || run.flatMap(CellRun::blockedAt).isPresent()) {
            return TaskState.of(passed ? Stage.PASSED : Stage.NOT_TRIED);
        }
        CheckVerdict verdict = attempt.verdict;
        if (verdict == null || (verdict.failure().isEmpty() && outcome.isEmpty())) {
            return TaskState.of(Stage.CHECKING);
        } else if (!verdict.passed()) {
            return new TaskState(Stage.FAILED, Optional.of(verdict), "");
        } else if (outcome.get().status() != CellOutcome.Status.OK) {
            return new TaskState(Stage.FAILED, Optional.empty(), UNFINISHED);
        }
        return new TaskState(passed ? Stage.PASSED : Stage.CHECKING, Optional.of(verdict), "");
    }

    private static boolean didNotCompile(CellOutcome outcome) {
        return outcome.problems().stream().anyMatch(problem -> problem.start() >= 0);
    }

    /** Ends when every check that has been asked for has its verdict. */
    public synchronized CompletableFuture<Void> settled() {
        return closed
                ? CompletableFuture.completedFuture(null)
                : CompletableFuture.runAsync(() -> {}, thread);
    }

    /** Adds a recording to a verdict that {@link CheckVerdict#canBeWatched}. */
    public CompletableFuture<CheckVerdict> watch(NotebookCell cell) {
        Attempt attempt = attempts.get(cell.id());
        CheckVerdict verdict = attempt == null ? null : attempt.verdict;
        if (attempt == null || verdict == null) {
            return CompletableFuture.failedFuture(new IllegalStateException("Not checked yet"));
        }
        return verdict.canBeWatched()
                ? work(cell, attempt, verdict, it -> checker().watch(it))
                : CompletableFuture.completedFuture(verdict);
    }

    /** Checks a task's model answer, and waits for the verdict. */
    public CheckVerdict checkModel(NotebookCell cell) {
        TaskChecks checks = checksOf(cell);
        Attempt attempt = begin(cell, checks.task().model());
        return work(
                        cell,
                        attempt,
                        unchecked(checks, attempt),
                        _ -> checker().test(checks, attempt.source, List.of()))
                .join();
    }

    private static CheckVerdict unchecked(TaskChecks checks, Attempt attempt) {
        return CheckVerdict.unread(checks, attempt.source, "The task was not checked.");
    }

    private TaskChecks checksOf(NotebookCell cell) {
        return TaskChecks.of(
                notebook.cells().stream().flatMap(it -> it.original().stream()).toList(),
                cell.original().orElseThrow(),
                id -> "cell " + notebook.cell(id).map(notebook::number).orElse(0),
                notebook.learnersAbove(cell),
                courses);
    }

    /** Lets the checks use the helpers in the {@code checks/support} beside this lesson. */
    public LessonTasks of(Lesson lesson) {
        courses = List.of(lesson.file().resolveSibling(""));
        return this;
    }

    private Attempt begin(NotebookCell cell, String source) {
        Attempt attempt = new Attempt(source);
        Optional.ofNullable(attempts.put(cell.id(), attempt))
                .flatMap(Attempt::verdict)
                .ifPresent(CheckVerdict::close);
        return attempt;
    }

    private CompletableFuture<Boolean> check(NotebookCell cell, String source) {
        TaskChecks checks = checksOf(cell);
        Attempt attempt = begin(cell, source);
        CompletableFuture<Boolean> passes = new CompletableFuture<>();
        var _ =
                work(
                                cell,
                                attempt,
                                unchecked(checks, attempt),
                                _ -> checker().check(checks, source, List.of(), () -> closed))
                        .whenComplete(
                                (verdict, _) -> {
                                    if (verdict != null && verdict.conclusive()) {
                                        passes.complete(verdict.passed());
                                    } else {
                                        passes.cancel(false);
                                    }
                                });
        return passes;
    }

    /** Work for an attempt that a later one has replaced is not done, or else not kept. */
    private synchronized CompletableFuture<CheckVerdict> work(
            NotebookCell cell,
            Attempt attempt,
            CheckVerdict from,
            UnaryOperator<CheckVerdict> step) {
        if (closed) {
            return CompletableFuture.completedFuture(from);
        }
        return CompletableFuture.supplyAsync(
                () -> {
                    CheckVerdict verdict = from;
                    try {
                        verdict = isLatest(cell, attempt) ? step.apply(from) : from;
                    } catch (ExerciseException | UncheckedIOException e) {
                        String why = String.valueOf(e.getMessage());
                        verdict = CheckVerdict.unread(from.subject(), from.answer(), why);
                    } finally {
                        attempt.verdict = verdict;
                        if (!isLatest(cell, attempt)) {
                            verdict.close();
                        }
                        notebook.announceChange();
                    }
                    return verdict;
                },
                thread);
    }

    private boolean isLatest(NotebookCell cell, Attempt attempt) {
        return !closed && attempt.equals(attempts.get(cell.id()));
    }

    private synchronized AnswerChecker checker() {
        if (closed) {
            throw new ExerciseException("The lesson has been closed.");
        } else if (checker == null) {
            checker = new AnswerChecker(limit);
        }
        return checker;
    }

    @Override
    public synchronized void close() {
        closed = true;
        thread.shutdown();
        attempts.values().forEach(it -> it.verdict().ifPresent(CheckVerdict::close));
        if (checker != null) {
            checker.close();
        }
    }
}
