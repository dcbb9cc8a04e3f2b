package backtrack.classroom.coursework;

import backtrack.classroom.coursework.Gradebook.Row;
import backtrack.classroom.coursework.Submission.Answer;
import backtrack.exercise.AnswerChecker;
import backtrack.exercise.CheckVerdict;
import backtrack.exercise.Exercise;
import backtrack.exercise.ExerciseCatalogue;
import backtrack.kernel.client.Isolation;
import backtrack.kernel.protocol.AnswerWithTests;
import backtrack.kernel.protocol.CompiledTests;

import com.sun.management.OperatingSystemMXBean;

import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/** Runs the course's tests on a class's answers, several learners at once, each in a new worker. */
public final class Grader {
    private final List<Exercise> exercises;
    private final ExerciseCatalogue course;
    private final Duration limit;
    private final Isolation isolation;
    private final CompiledTests precompiled = new CompiledTests();
    private final Queue<String> warnings = new ConcurrentLinkedQueue<>();

    /**
     * How many tests each starter passes, or empty if the tests cannot be trusted here. They are
     * found while the first learners run.
     */
    private final Map<Exercise, CompletableFuture<OptionalInt>> free = new HashMap<>();

    /** Each is for one class. The limit is for each test. */
    public Grader(
            List<Exercise> exercises,
            ExerciseCatalogue course,
            Duration limit,
            Isolation isolation) {
        this.exercises = exercises;
        this.course = course;
        this.limit = limit;
        this.isolation = isolation;
        exercises.forEach(it -> free.put(it, new CompletableFuture<>()));
    }

    /** One for each core, or fewer if the memory would not hold that many workers. */
    public static int usualJobs() {
        long gigabytes =
                ManagementFactory.getOperatingSystemMXBean() instanceof OperatingSystemMXBean system
                        ? system.getTotalMemorySize() >> 30
                        : Long.MAX_VALUE;
        return Math.clamp(gigabytes, 1, Runtime.getRuntime().availableProcessors());
    }

    /** Progress hears of each learner who is done, on any thread. */
    public Gradebook grade(List<Submission> submissions, int jobs, Consumer<Row> progress) {
        // Not virtual threads: a sandbox ends with the thread that started it.
        try (ExecutorService pool = Executors.newFixedThreadPool(jobs)) {
            var calibrated = CompletableFuture.runAsync(this::calibrate, pool);
            List<CompletableFuture<Row>> rows = new ArrayList<>();
            for (Submission submission : submissions) {
                rows.add(
                        CompletableFuture.supplyAsync(
                                () -> {
                                    Row row = grade(submission);
                                    progress.accept(row);
                                    return row;
                                },
                                pool));
            }
            try {
                calibrated.join();
                return new Gradebook(
                        exercises,
                        rows.stream().map(CompletableFuture::join).toList(),
                        List.copyOf(warnings));
            } catch (CompletionException e) {
                pool.shutdownNow();
                throw e.getCause() instanceof RuntimeException cause ? cause : e;
            }
        }
    }

    /** Runs the starters, and the model answers, which show whether the tests work here at all. */
    private void calibrate() {
        try (AnswerChecker checker = new AnswerChecker(limit, isolation, precompiled)) {
            for (Exercise exercise : exercises) {
                CheckVerdict starter =
                        checker.test(exercise, Exercise.read(exercise.starter()), List.of());
                String fault =
                        starter.conclusive() ? "" : "the starter could not be run. " + why(starter);
                if (Files.exists(exercise.solution())) {
                    CheckVerdict model =
                            checker.test(exercise, Exercise.read(exercise.solution()), List.of());
                    if (!model.passed()) {
                        fault = "the model answer does not pass here. " + why(model);
                    }
                }
                if (fault.isEmpty()) {
                    freeTests(exercise).complete(OptionalInt.of(starter.testsPassed()));
                } else {
                    warnings.add(
                            exercise.id()
                                    + ": "
                                    + fault
                                    + " So an answer that fails gets no mark.");
                    freeTests(exercise).complete(OptionalInt.empty());
                }
            }
        } finally {
            free.values().forEach(it -> it.complete(OptionalInt.empty()));
        }
    }

    private CompletableFuture<OptionalInt> freeTests(Exercise exercise) {
        return Objects.requireNonNull(free.get(exercise));
    }

    private static String why(CheckVerdict verdict) {
        Optional<String> error =
                verdict.errors().stream().map(it -> LearnerNames.tidy(it.headline())).findFirst();
        return verdict.failure()
                .map(it -> "It fails '" + it.title() + "'.")
                .orElse(error.orElse(""));
    }

    private Row grade(Submission submission) {
        Submission.Contents contents = submission.read(exercises, course);
        Set<String> notes = new LinkedHashSet<>(contents.notes());
        List<ExerciseMark> marks = new ArrayList<>();
        AnswerChecker checker = null;
        try {
            for (var entry : contents.answers().entrySet()) {
                Exercise exercise = entry.getKey();
                switch (entry.getValue()) {
                    case Answer.Missing() ->
                            marks.add(ExerciseMark.zero(exercise, "Not handed in"));
                    case Answer.Untouched() ->
                            marks.add(ExerciseMark.zero(exercise, "Not started"));
                    case Answer.Ungradable(String why) -> {
                        notes.add(why);
                        marks.add(ExerciseMark.none(exercise));
                    }
                    case Answer.Written(String text, List<AnswerWithTests.Source> helpers) -> {
                        try {
                            if (checker == null) {
                                checker =
                                        new AnswerChecker(limit, isolation, precompiled.readOnly());
                            }
                            CheckVerdict tested = checker.test(exercise, text, helpers);
                            marks.add(mark(checker, tested, contents.problems().isEmpty(), notes));
                        } catch (UncheckedIOException e) {
                            notes.add(exercise.id() + ": " + e.getMessage());
                            marks.add(ExerciseMark.none(exercise));
                        }
                    }
                }
            }
        } finally {
            if (checker != null) {
                checker.close();
            }
        }
        return new Row(submission, marks, List.copyOf(notes));
    }

    /**
     * @param whole whether all the learner's files could be read. If not, an answer that does not
     *     compile may only lack its helper.
     */
    private ExerciseMark mark(
            AnswerChecker checker, CheckVerdict tested, boolean whole, Set<String> notes) {
        Exercise exercise = tested.exercise();
        if (tested.passed()) {
            return ExerciseMark.of(tested, 0);
        } else if (!tested.conclusive() || (!whole && tested.tests().isEmpty())) {
            notes.add(exercise.id() + ": " + why(tested));
            return ExerciseMark.none(exercise);
        }
        OptionalInt given = freeTests(exercise).join();
        if (given.isEmpty()) {
            notes.add(exercise.id() + ": it does not pass, but the tests themselves are in doubt.");
            return ExerciseMark.none(exercise);
        }
        try (CheckVerdict explained = checker.explain(tested, () -> false)) {
            return ExerciseMark.of(explained, given.getAsInt());
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
            // A run too strange to read keeps its score, and must not cost the class theirs.
            String cause = e.getClass().getSimpleName();
            notes.add(exercise.id() + ": its mistake could not be looked for (" + cause + ").");
            return ExerciseMark.of(tested, given.getAsInt());
        }
    }
}
