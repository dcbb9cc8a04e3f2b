package backtrack.classroom.coursework;

import backtrack.exercise.CheckVerdict;
import backtrack.exercise.Exercise;
import backtrack.kernel.protocol.TestResult;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One learner's result for one exercise.
 *
 * @param tested from 0 to 1, or empty if the kit could not grade it
 * @param changed the score that the teacher gave in its place
 * @param summary how it went, in a few words
 * @param verdict without its recording, or empty if nothing was run
 * @param hidden the same for the hidden tests. It is for the teacher's eyes only.
 * @param watchable whether it failed in a call that the visualiser can play
 */
public record ExerciseMark(
        Exercise exercise,
        Optional<BigDecimal> tested,
        Optional<BigDecimal> changed,
        String summary,
        Optional<CheckVerdict> verdict,
        Optional<CheckVerdict> hidden,
        boolean watchable) {
    /**
     * What an answer is measured against.
     *
     * @param free how many tests the starter passes, hidden or not
     * @param hiddenTests how many there are
     */
    record Baseline(int free, int hiddenTests) {}

    static ExerciseMark zero(Exercise exercise, String why) {
        return notRun(exercise, Optional.of(BigDecimal.ZERO), why);
    }

    static ExerciseMark none(Exercise exercise) {
        return notRun(exercise, Optional.empty(), "Not graded yet");
    }

    private static ExerciseMark notRun(Exercise exercise, Optional<BigDecimal> score, String why) {
        return new ExerciseMark(
                exercise, score, Optional.empty(), why, Optional.empty(), Optional.empty(), false);
    }

    /** The share of the way from the starter to a pass, so that doing nothing earns nothing. */
    static ExerciseMark of(CheckVerdict shown, Optional<CheckVerdict> hidden, Baseline baseline) {
        int free = baseline.free();
        int all = shown.tests().size() + baseline.hiddenTests();
        int hiddenPassed = hidden.map(CheckVerdict::testsPassed).orElse(0);
        int passed = shown.testsPassed() + hiddenPassed;
        boolean full = shown.passed() && hidden.stream().allMatch(CheckVerdict::passed);
        int percent =
                full
                        ? 100
                        : passed <= free
                                ? 0
                                : Math.min(99, Math.round(100f * (passed - free) / (all - free)));
        String summary = shown.testsPassed() + " of " + shown.tests().size() + " tests pass";
        if (hidden.isPresent()) {
            summary += ", and " + hiddenPassed + " of " + baseline.hiddenTests() + " hidden tests";
        }
        if (free > 0 && !full) {
            summary +=
                    hidden.isPresent()
                            ? ". The starter passes " + free + " in all"
                            : ", and the starter passes " + free;
        }
        return new ExerciseMark(
                shown.exercise(),
                Optional.of(BigDecimal.valueOf(percent, 2).stripTrailingZeros()),
                Optional.empty(),
                shown.tests().isEmpty() ? "No test could run" : summary,
                Optional.of(shown.withoutSearch()),
                hidden.map(CheckVerdict::withoutSearch),
                shown.search().or(() -> hidden.flatMap(CheckVerdict::search)).isPresent());
    }

    ExerciseMark changedTo(Optional<BigDecimal> score) {
        String words =
                score.map(
                                it ->
                                        (tested.isEmpty() ? "" : summary + ". ")
                                                + "The teacher gave "
                                                + it.toPlainString())
                        .orElse(summary);
        return new ExerciseMark(exercise, tested, score, words, verdict, hidden, watchable);
    }

    /** From 0 to 1, with no more digits than it needs. */
    public Optional<BigDecimal> score() {
        return changed.or(() -> tested);
    }

    boolean isFull() {
        return score().filter(it -> it.compareTo(BigDecimal.ONE) == 0).isPresent();
    }

    /** The first verdict that is no pass, which may be the hidden one. */
    Optional<CheckVerdict> failed() {
        return Stream.concat(verdict.stream(), hidden.stream())
                .filter(it -> !it.passed())
                .findFirst();
    }

    /** The name of the mistake behind it, or else how it failed. Empty for a pass or no answer. */
    public Optional<String> trouble() {
        return failed().map(
                        it ->
                                it.mistakes().isEmpty()
                                        ? it.failure()
                                                .map(TestResult::fault)
                                                .map(ExerciseMark::symptom)
                                                .orElse("cannot-be-tested")
                                        : it.mistakes().getFirst().name());
    }

    private static String symptom(TestResult.Fault fault) {
        return switch (fault.cause()) {
            case WRONG_ANSWER -> "wrong-answer";
            case EXCEPTION -> "exception";
            case OVERFLOW -> "stack-overflow";
            case ENDLESS, TIME -> "does-not-end";
            case OUTPUT -> "too-much-output";
            case MEMORY -> "out-of-memory";
            case EXIT -> "exit";
            case REFUSED -> "refused";
        };
    }
}
