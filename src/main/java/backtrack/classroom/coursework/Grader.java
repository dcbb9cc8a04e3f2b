package backtrack.classroom.coursework;

import backtrack.classroom.coursework.ExerciseMark.Baseline;
import backtrack.classroom.coursework.Gradebook.Row;
import backtrack.classroom.coursework.Submission.Answer;
import backtrack.exercise.AnswerChecker;
import backtrack.exercise.CheckSubject;
import backtrack.exercise.CheckVerdict;
import backtrack.exercise.Exercise;
import backtrack.exercise.ExerciseCatalogue;
import backtrack.exercise.HiddenTests;
import backtrack.kernel.client.Isolation;
import backtrack.kernel.protocol.CompiledTests;

import com.sun.management.OperatingSystemMXBean;

import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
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
     * Empty for an exercise whose tests cannot be trusted here. They are found while the first
     * learners run.
     */
    private final Map<Exercise, CompletableFuture<Optional<Baseline>>> baselines = new HashMap<>();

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
        exercises.forEach(it -> baselines.put(it, new CompletableFuture<>()));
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
                baseline(exercise).complete(calibrate(exercise, checker));
            }
        } finally {
            baselines.values().forEach(it -> it.complete(Optional.empty()));
        }
    }

    private Optional<Baseline> calibrate(Exercise exercise, AnswerChecker checker) {
        List<CheckSubject> suites = new ArrayList<>(List.of(exercise));
        HiddenTests.of(exercise).ifPresent(suites::add);
        int free = 0;
        int hiddenTests = 0;
        for (CheckSubject suite : suites) {
            CheckVerdict starter =
                    checker.test(suite, Exercise.read(exercise.starter()), List.of());
            CheckVerdict model =
                    Files.exists(exercise.solution())
                            ? checker.test(suite, Exercise.read(exercise.solution()), List.of())
                            : null;
            String fault =
                    starter.conclusive() ? "" : "the starter could not be run. " + why(starter);
            if (suite instanceof HiddenTests) {
                hiddenTests = (model == null ? starter : model).tests().size();
                fault =
                        hiddenTests == 0
                                ? "the hidden tests could not be run. " + why(starter)
                                : fault;
            }
            if (model != null && !model.passed()) {
                fault =
                        "the model answer does not pass "
                                + (suite instanceof HiddenTests ? "the hidden tests. " : "here. ")
                                + why(model);
            }
            if (!fault.isEmpty()) {
                warnings.add(
                        exercise.id() + ": " + fault + " So an answer that fails gets no mark.");
                return Optional.empty();
            }
            free += starter.testsPassed();
        }
        if (exercise.hasHiddenTests() && suites.size() == 1) {
            warnings.add(
                    exercise.id()
                            + ": its hidden tests are not here, and are in no mark. Give your own"
                            + " course's folder with --course DIR.");
        }
        return Optional.of(new Baseline(free, hiddenTests));
    }

    private CompletableFuture<Optional<Baseline>> baseline(Exercise exercise) {
        return Objects.requireNonNull(baselines.get(exercise));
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
        Map<Exercise, ExerciseMark> marks = new LinkedHashMap<>();
        Map<Exercise, Answer.Written> written = new LinkedHashMap<>();
        for (var entry : contents.answers().entrySet()) {
            Exercise exercise = entry.getKey();
            marks.put(exercise, ExerciseMark.none(exercise));
            switch (entry.getValue()) {
                case Answer.Missing() ->
                        marks.put(exercise, ExerciseMark.zero(exercise, "Not handed in"));
                case Answer.Untouched() ->
                        marks.put(exercise, ExerciseMark.zero(exercise, "Not started"));
                case Answer.Ungradable(String why) -> notes.add(why);
                case Answer.Written answer -> written.put(exercise, answer);
            }
        }
        if (!written.isEmpty()) {
            try (AnswerChecker checker =
                    new AnswerChecker(limit, isolation, precompiled.readOnly())) {
                run(written, checker, contents.problems().isEmpty(), notes)
                        .forEach(it -> marks.put(it.exercise(), it));
            } catch (UncheckedIOException e) {
                notes.add(String.valueOf(e.getMessage()));
            }
        }
        return new Row(
                submission, List.copyOf(marks.values()), List.copyOf(notes), Optional.empty(), "");
    }

    /**
     * The hidden tests come after all the others. So nothing that an answer learns from them can be
     * printed in a run that its author will see.
     *
     * @param whole whether all the learner's files could be read. If not, an answer that does not
     *     compile may only lack its helper.
     */
    private List<ExerciseMark> run(
            Map<Exercise, Answer.Written> written,
            AnswerChecker checker,
            boolean whole,
            Set<String> notes) {
        List<CheckVerdict> verdicts = new ArrayList<>();
        written.forEach(
                (exercise, answer) -> {
                    CheckVerdict tested = checker.test(exercise, answer.text(), answer.helpers());
                    if (!tested.conclusive() || (!whole && tested.tests().isEmpty())) {
                        notes.add(exercise.id() + ": " + why(tested));
                    } else {
                        verdicts.add(explain(tested, checker, notes));
                    }
                });
        List<ExerciseMark> marks = new ArrayList<>();
        for (CheckVerdict shown : verdicts) {
            Optional<CheckVerdict> hidden =
                    HiddenTests.of(shown.exercise())
                            .filter(_ -> !shown.tests().isEmpty())
                            .map(it -> checker.test(it, shown.answer(), shown.helpers()))
                            .map(it -> shown.passed() ? explain(it, checker, notes) : it);
            marks.add(mark(shown, hidden, notes));
        }
        return marks;
    }

    /** Its recording is closed: all that is asked later is whether it had one. */
    private static CheckVerdict explain(
            CheckVerdict tested, AnswerChecker checker, Set<String> notes) {
        try (CheckVerdict explained = checker.explain(tested, () -> false)) {
            return explained;
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
            // A run too strange to read keeps its score, and must not cost the class theirs.
            String cause = e.getClass().getSimpleName();
            notes.add(
                    tested.exercise().id()
                            + ": its mistake could not be looked for ("
                            + cause
                            + ").");
            return tested;
        }
    }

    private ExerciseMark mark(
            CheckVerdict shown, Optional<CheckVerdict> hidden, Set<String> notes) {
        Exercise exercise = shown.exercise();
        if (shown.passed() && hidden.stream().allMatch(CheckVerdict::passed)) {
            return ExerciseMark.of(
                    shown,
                    hidden,
                    new Baseline(0, hidden.map(CheckVerdict::testsPassed).orElse(0)));
        } else if (hidden.isPresent() && !hidden.get().conclusive()) {
            notes.add(exercise.id() + ": " + why(hidden.get()));
            return ExerciseMark.none(exercise);
        }
        Optional<Baseline> baseline = baseline(exercise).join();
        if (baseline.isEmpty()) {
            notes.add(exercise.id() + ": it does not pass, but the tests themselves are in doubt.");
            return ExerciseMark.none(exercise);
        }
        return ExerciseMark.of(shown, hidden, baseline.get());
    }
}
