package backtrack.ui.exercise;

import backtrack.exercise.AnswerChecker;
import backtrack.exercise.AnswerInEditor;
import backtrack.exercise.Exercise;
import backtrack.exercise.ExerciseException;
import backtrack.exercise.LearnerExercises;
import backtrack.kernel.protocol.CellJob;

import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;

import org.jspecify.annotations.Nullable;

import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Does the exercises' slow work away from the window's thread, and hands the results back on it.
 * Files have one thread and checks another, so an endless loop never holds up a save.
 */
final class ExerciseBackgroundWork implements AutoCloseable {

    private static final int SAVE_MILLIS = 250;

    private final ScheduledExecutorService disk =
            Executors.newSingleThreadScheduledExecutor(
                    Thread.ofPlatform().name("exercise files").daemon().factory());
    private final ExecutorService checks =
            Executors.newSingleThreadExecutor(
                    Thread.ofPlatform().name("exercise checks").daemon().factory());

    /** They outlive their pages, so text that the disk has refused is still there on return. */
    private final Map<Exercise, AnswerInEditor> drafts = new ConcurrentHashMap<>();

    private final Function<Consumer<String>, LearnerExercises> newLearnerExercises;
    private final Consumer<String> warn;
    private @Nullable LearnerExercises learnerExercises;
    private @Nullable AnswerChecker checker;
    private final BooleanProperty failing = new SimpleBooleanProperty();
    private String lastRefusal = "";
    private volatile boolean prepared;

    ExerciseBackgroundWork(
            Function<Consumer<String>, LearnerExercises> newLearnerExercises,
            Consumer<String> warn) {
        this.newLearnerExercises = newLearnerExercises;
        this.warn = message -> Platform.runLater(() -> warn.accept(message));
    }

    private synchronized LearnerExercises learnerExercises() {
        if (learnerExercises == null) {
            learnerExercises = newLearnerExercises.apply(warn);
        }
        return learnerExercises;
    }

    /** Call it on the files' thread, once an assignment or work has come into the workspace. */
    synchronized LearnerExercises renew() {
        learnerExercises = null;
        prepared = false;
        return learnerExercises();
    }

    <T> void ask(Function<LearnerExercises, T> question, Consumer<T> answer) {
        submit(disk, () -> question.apply(learnerExercises()), answer);
    }

    /** The first call starts the worker that runs the tests. */
    <T> void check(Function<AnswerChecker, T> work, Consumer<T> result) {
        submit(checks, () -> work.apply(checker()), result);
    }

    private AnswerChecker checker() {
        if (checker == null) {
            checker = new AnswerChecker(CellJob.TIME_LIMIT);
        }
        return checker;
    }

    private <T> void submit(ExecutorService thread, Supplier<T> work, Consumer<T> result) {
        if (!thread.isShutdown()) {
            thread.execute(
                    () -> {
                        try {
                            T value = work.get();
                            Platform.runLater(() -> result.accept(value));
                        } catch (ExerciseException | UncheckedIOException e) {
                            warn.accept(String.valueOf(e.getMessage()));
                        }
                    });
        }
    }

    void open(Exercise exercise, Consumer<AnswerInEditor> opened) {
        ask(
                files -> {
                    prepare();
                    if (drafts.isEmpty()) {
                        startSaving();
                    }
                    return drafts.compute(
                            exercise,
                            (_, kept) ->
                                    kept == null || kept.isSaved()
                                            ? new AnswerInEditor(files, exercise)
                                            : kept);
                },
                opened);
    }

    private void prepare() {
        try {
            if (!prepared) {
                prepared = true;
                learnerExercises().prepare();
            }
        } catch (UncheckedIOException e) {
            // The starters can still be worked on and checked.
            warn.accept(String.valueOf(e.getMessage()));
        }
    }

    private void startSaving() {
        var _ =
                disk.scheduleWithFixedDelay(
                        this::save, SAVE_MILLIS, SAVE_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** Gives the disk's refusal, which is told once. The save is tried again and again. */
    Optional<String> save() {
        synchronized (drafts) {
            String refusal = "";
            for (AnswerInEditor draft : drafts.values()) {
                try {
                    draft.save()
                            .map(
                                    it ->
                                            "Another editor had changed this file too. Its text is"
                                                    + " kept in "
                                                    + it)
                            .ifPresent(warn);
                } catch (UncheckedIOException e) {
                    refusal = String.valueOf(e.getMessage());
                }
            }
            boolean refused = !refusal.isEmpty();
            if (!refusal.equals(lastRefusal)) {
                Platform.runLater(() -> failing.set(refused));
                if (refused) {
                    warn.accept(refusal + " Your text stays in the editor.");
                }
            }
            lastRefusal = refusal;
            return refused ? Optional.of(refusal) : Optional.empty();
        }
    }

    /** Whether the last save was refused. It changes on the window's thread. */
    ObservableValue<Boolean> failing() {
        return failing;
    }

    @Override
    public void close() {
        checks.execute(
                () -> {
                    if (checker != null) {
                        checker.close();
                    }
                });
        checks.shutdown();
        disk.execute(this::save);
        disk.close();
    }
}
