package backtrack.classroom.coursework;

import backtrack.classroom.coursework.Gradebook.Row;
import backtrack.classroom.coursework.Submission.Answer;
import backtrack.exercise.Checker;
import backtrack.exercise.Exercise;
import backtrack.exercise.Verdict;
import backtrack.kernel.Isolation;
import backtrack.kernel.Precompiled;
import backtrack.kernel.TestResult;
import backtrack.lesson.LessonException;
import backtrack.lesson.TextFile;

import com.sun.management.OperatingSystemMXBean;

import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/** Runs the course's tests on a class's answers, several learners at once, each in a new worker. */
public final class Grader {
    private final List<Exercise> exercises;
    private final Duration limit;
    private final Isolation isolation;
    private final Precompiled precompiled = new Precompiled();
    private final Queue<String> warnings = new ConcurrentLinkedQueue<>();

    /** How many tests each starter passes. They are found while the first learners run. */
    private final Map<Exercise, CompletableFuture<Integer>> free = new HashMap<>();

    /** Each is for one class. The limit is for each test. */
    public Grader(List<Exercise> exercises, Duration limit, Isolation isolation) {
        this.exercises = exercises;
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
        try (Checker checker = new Checker(limit, isolation, precompiled)) {
            for (Exercise exercise : exercises) {
                Verdict starter =
                        checker.test(exercise, TextFile.read(exercise.starter()), List.of());
                freeTests(exercise).complete(starter.testsPassed());
                if (Files.exists(exercise.solution())) {
                    warnUnlessPassed(
                            checker.test(exercise, TextFile.read(exercise.solution()), List.of()));
                }
            }
        } catch (LessonException e) {
            throw new CourseworkException(String.valueOf(e.getMessage()));
        } finally {
            free.values().forEach(it -> it.complete(0));
        }
    }

    private CompletableFuture<Integer> freeTests(Exercise exercise) {
        return Objects.requireNonNull(free.get(exercise));
    }

    private void warnUnlessPassed(Verdict model) {
        if (!model.passed()) {
            String why =
                    model.failure()
                            .map(TestResult::title)
                            .map(
                                    it ->
                                            "It fails '"
                                                    + it
                                                    + "'. On a busy computer, raise --timeout.")
                            .orElseGet(() -> model.errors().getFirst().headline());
            warnings.add(
                    model.exercise().id()
                            + ": the model answer does not pass here, so these marks may be unfair."
                            + " "
                            + why);
        }
    }

    private Row grade(Submission submission) {
        Submission.Contents contents;
        try {
            contents = submission.read(exercises);
        } catch (LessonException e) {
            throw new CourseworkException(String.valueOf(e.getMessage()));
        }
        List<String> notes = new ArrayList<>(contents.notes());
        List<Mark> marks = new ArrayList<>();
        Checker checker = null;
        try {
            for (var entry : contents.answers().entrySet()) {
                Exercise exercise = entry.getKey();
                switch (entry.getValue()) {
                    case Answer.Missing() -> marks.add(Mark.nothing(exercise, "Not handed in"));
                    case Answer.Untouched() -> marks.add(Mark.nothing(exercise, "Not started"));
                    case Answer.Unreadable(String why) ->
                            marks.add(Mark.of(Verdict.unread(exercise, why), 0));
                    case Answer.Written(String text) -> {
                        checker =
                                checker == null
                                        ? new Checker(limit, isolation, precompiled.readOnly())
                                        : checker;
                        marks.add(mark(checker, exercise, text, notes));
                    }
                }
            }
        } finally {
            if (checker != null) {
                checker.close();
            }
        }
        return new Row(submission, marks, notes);
    }

    private Mark mark(Checker checker, Exercise exercise, String answer, List<String> notes) {
        Verdict tested = checker.test(exercise, answer, List.of());
        int given = tested.passed() ? 0 : freeTests(exercise).join();
        try (Verdict explained = checker.explain(tested, () -> false)) {
            return Mark.of(explained, given);
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
            // A run too strange to read keeps its score, and must not cost the class theirs.
            notes.add(
                    exercise.id()
                            + ": its mistake could not be looked for ("
                            + e.getClass().getSimpleName()
                            + ").");
            return Mark.of(tested, given);
        }
    }
}
